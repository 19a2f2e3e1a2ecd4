name: job-tasks
podSelector: volcano.sh/job-name=work
object:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: work}
  spec:
    tasks:
    - name: master
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.state.phase}': Running}}
  hooks: {}
