apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  annotations:
    cluster.x-k8s.io/conversion-data: '{"kind":"MachineDeployment","apiVersion":"cluster.x-k8s.io/v1beta2","spec":{"clusterName":"site","replicas":4,"rollout":{"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":0,"maxSurge":1}}},"selector":{"matchLabels":{"cluster.x-k8s.io/cluster-name":"site","cluster.x-k8s.io/deployment-name":"workers"}},"template":{"metadata":{"labels":{"cluster.x-k8s.io/cluster-name":"site","cluster.x-k8s.io/deployment-name":"workers"}},"spec":{"clusterName":"site","bootstrap":{"dataSecretName":"join"},"infrastructureRef":{"kind":"SiteMachineTemplate","name":"small","apiGroup":"provider.example.com"},"version":"v1.34.0"}}},"status":{"conditions":[{"type":"Available","status":"True","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:02:48Z","reason":"Available","message":""},{"type":"RollingOut","status":"False","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:01:55Z","reason":"NotRollingOut","message":""},{"type":"Remediating","status":"False","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:01:55Z","reason":"NotRemediating","message":""},{"type":"ScalingDown","status":"False","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:01:55Z","reason":"NotScalingDown","message":""},{"type":"ScalingUp","status":"False","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:02:44Z","reason":"NotScalingUp","message":""},{"type":"MachinesReady","status":"True","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:02:44Z","reason":"Ready","message":""},{"type":"MachinesUpToDate","status":"True","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:01:55Z","reason":"UpToDate","message":""},{"type":"Paused","status":"False","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:01:48Z","reason":"NotPaused","message":""},{"type":"Deleting","status":"False","observedGeneration":1,"lastTransitionTime":"2027-01-02T18:01:55Z","reason":"NotDeleting","message":""}],"observedGeneration":1,"selector":"cluster.x-k8s.io/cluster-name=site,cluster.x-k8s.io/deployment-name=workers","replicas":3,"readyReplicas":3,"availableReplicas":3,"upToDateReplicas":3,"versions":[{"version":"v1.34.0","replicas":3}],"phase":"Running","deprecated":{"v1beta1":{"conditions":[{"type":"Ready","status":"True","lastTransitionTime":"2027-01-02T18:02:48Z"},{"type":"Available","status":"True","lastTransitionTime":"2027-01-02T18:02:48Z"},{"type":"MachineSetReady","status":"True","lastTransitionTime":"2027-01-02T18:02:48Z"}],"updatedReplicas":3,"readyReplicas":3,"availableReplicas":3,"unavailableReplicas":0}}}}'
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2027-01-02T18:01:37Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: site
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:machinedeployment.clusters.x-k8s.io/revision': {}}, 'f:finalizers': {.: {}, 'v:"cluster.x-k8s.io/machinedeployment"': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"a039a617-6fe1-42ed-bd07-f26ac22ef790"}': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:02:02Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Deleting"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Paused"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Remediating"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RollingOut"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingDown"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingUp"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:deprecated': {'f:v1beta1': {'f:availableReplicas': {}, 'f:conditions': {}, 'f:readyReplicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:upToDateReplicas': {}, 'f:versions': {.: {}, 'k:{"version":"v1.34.0"}': {.: {}, 'f:replicas': {}, 'f:version': {}}}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:02:50Z"
  - apiVersion: cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterName': {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:bootstrap': {.: {}, 'f:dataSecretName': {}}, 'f:clusterName': {}, 'f:infrastructureRef': {}, 'f:version': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:02:54Z"
  name: workers
  namespace: machinedeployment-v1beta1
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: site
    uid: a039a617-6fe1-42ed-bd07-f26ac22ef790
  resourceVersion: "704"
  uid: c94421fa-4277-4f3e-b782-5ea3efdb027c
spec:
  clusterName: site
  replicas: 4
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
  availableReplicas: 3
  conditions:
  - lastTransitionTime: "2027-01-02T18:02:48Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:02:48Z"
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T18:02:48Z"
    status: "True"
    type: MachineSetReady
  observedGeneration: 1
  phase: Running
  readyReplicas: 3
  replicas: 3
  selector: cluster.x-k8s.io/cluster-name=site,cluster.x-k8s.io/deployment-name=workers
  unavailableReplicas: 0
  updatedReplicas: 3
  v1beta2:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2027-01-02T18:02:48Z"
      message: ""
      observedGeneration: 1
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T18:01:55Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2027-01-02T18:01:55Z"
      message: ""
      observedGeneration: 1
      reason: NotRemediating
      status: "False"
      type: Remediating
    - lastTransitionTime: "2027-01-02T18:01:55Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2027-01-02T18:02:44Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2027-01-02T18:02:44Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: MachinesReady
    - lastTransitionTime: "2027-01-02T18:01:55Z"
      message: ""
      observedGeneration: 1
      reason: UpToDate
      status: "True"
      type: MachinesUpToDate
    - lastTransitionTime: "2027-01-02T18:01:48Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    - lastTransitionTime: "2027-01-02T18:01:55Z"
      message: ""
      observedGeneration: 1
      reason: NotDeleting
      status: "False"
      type: Deleting
    readyReplicas: 3
    upToDateReplicas: 3
  versions:
  - replicas: 3
    version: v1.34.0
