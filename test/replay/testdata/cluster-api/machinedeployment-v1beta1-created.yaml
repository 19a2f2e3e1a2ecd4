apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  annotations:
    cluster.x-k8s.io/conversion-data: '{"kind":"MachineDeployment","apiVersion":"cluster.x-k8s.io/v1beta2","spec":{"clusterName":"site","replicas":3,"rollout":{"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":0,"maxSurge":1}}},"selector":{"matchLabels":{"cluster.x-k8s.io/cluster-name":"site","cluster.x-k8s.io/deployment-name":"workers"}},"template":{"metadata":{"labels":{"cluster.x-k8s.io/cluster-name":"site","cluster.x-k8s.io/deployment-name":"workers"}},"spec":{"clusterName":"site","bootstrap":{"dataSecretName":"join"},"infrastructureRef":{"kind":"SiteMachineTemplate","name":"small","apiGroup":"provider.example.com"},"version":"v1.34.0"}}},"status":{"replicas":0,"deprecated":{"v1beta1":{"updatedReplicas":0,"readyReplicas":0,"availableReplicas":0,"unavailableReplicas":0}}}}'
  creationTimestamp: "2027-01-02T18:01:37Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: site
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterName': {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:bootstrap': {.: {}, 'f:dataSecretName': {}}, 'f:clusterName': {}, 'f:infrastructureRef': {}, 'f:version': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:01:36Z"
  name: workers
  namespace: machinedeployment-v1beta1
  resourceVersion: "323"
  uid: c94421fa-4277-4f3e-b782-5ea3efdb027c
spec:
  clusterName: site
  replicas: 3
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: site
      cluster.x-k8s.io/deployment-name: workers
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: site
        cluster.x-k8s.io/deployment-name: workers
    spec:
      bootstrap:
        dataSecretName: join
      clusterName: site
      infrastructureRef:
        apiVersion: provider.example.com/v1
        kind: SiteMachineTemplate
        name: small
        namespace: machinedeployment-v1beta1
      version: v1.34.0
status:
  availableReplicas: 0
  readyReplicas: 0
  replicas: 0
  unavailableReplicas: 0
  updatedReplicas: 0
