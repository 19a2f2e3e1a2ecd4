name: mpijob-hooks
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata: {name: train}
  spec:
    mpiReplicaSpecs:
      Launcher:
        template:
          spec:
            serviceAccountName: launcher
            containers:
            - {name: main, image: "train:1", resources: {requests: {cpu: 500m}}, envFrom: [{secretRef: {name: login}}]}
      Worker:
        replicas: 3
        template:
          spec:
            containers:
            - {name: main, image: "train:1", resources: {limits: {cpu: 2, memory: 1Gi}}, envFrom: [{configMapRef: {name: settings}}]}
steps:
- apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: launcher}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.conditions[?(@.type=="Running")].status}': "True"}}
  hooks: {}
