apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  creationTimestamp: "2027-01-02T18:01:36Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: site
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterName': {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:bootstrap': {.: {}, 'f:dataSecretName': {}}, 'f:clusterName': {}, 'f:infrastructureRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}, 'f:version': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:01:36Z"
  name: workers
  namespace: machinedeployment
  resourceVersion: "322"
  uid: 3d523f2c-72df-4989-95d3-4caf0e0b7c18
spec:
  clusterName: site
  replicas: 3
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: site
      cluster.x-k8s.io/deployment-name: workers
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
        apiGroup: provider.example.com
        kind: SiteMachineTemplate
        name: small
      version: v1.34.0
