name: jobset-gang
podSelector: jobset.sigs.k8s.io/jobset-name=js
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: js}
  spec:
    replicatedJobs:
    - name: leader
      replicas: 1
      template:
        spec:
          parallelism: 1
          completions: 1
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: "web:1"
                resources: {requests: {cpu: 250m, memory: 128Mi}}
                envFrom: [{secretRef: {name: login}}]
              volumes: [{name: settings, configMap: {name: settings}}]
    - name: workers
      replicas: 2
      template:
        spec:
          parallelism: 1
          completions: 1
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: "web:1"
                resources: {requests: {cpu: 250m, memory: 128Mi}}
                envFrom: [{secretRef: {name: login}}]
              volumes: [{name: settings, configMap: {name: settings}}]
    ttlSecondsAfterFinished: 600
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: running
  action: all jobs run
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.replicatedJobsStatus[?(@.name=="workers")].ready}': "2"}}
  hooks: {fixedSize: true}
- name: suspended
  action: spec.suspend
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[?(@.type=="Suspended")].status}': "True"}}
- name: completed
  action: resumed, and all pods succeeded
  state: Healthy
  lifecycle: Succeeded
  set: {/spec/suspend: false}
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[?(@.type=="Completed")].status}': "True"}}
