apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  annotations:
    cluster.x-k8s.io/conversion-data: '{"kind":"MachineDeployment","apiVersion":"cluster.x-k8s.io/v1beta2","spec":{"clusterName":"site","replicas":4,"rollout":{"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":0,"maxSurge":1}}},"selector":{"matchLabels":{"cluster.x-k8s.io/cluster-name":"site","cluster.x-k8s.io/deployment-name":"workers"}},"template":{"metadata":{"labels":{"cluster.x-k8s.io/cluster-name":"site","cluster.x-k8s.io/deployment-name":"workers"}},"spec":{"clusterName":"site","bootstrap":{"dataSecretName":"join"},"infrastructureRef":{"kind":"SiteMachineTemplate","name":"huge","apiGroup":"provider.example.com"},"version":"v1.34.0"}},"paused":true},"status":{"conditions":[{"type":"Available","status":"True","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:03:03Z","reason":"Available","message":""},{"type":"RollingOut","status":"True","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:03:12Z","reason":"RollingOut","message":"Rolling out 4 not up-to-date replicas\n* SiteMachine is not up-to-date"},{"type":"Remediating","status":"False","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:01:55Z","reason":"NotRemediating","message":""},{"type":"ScalingDown","status":"True","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:03:19Z","reason":"ScalingDown","message":"Scaling down from 5 to 4 replicas"},{"type":"ScalingUp","status":"False","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:03:01Z","reason":"NotScalingUp","message":""},{"type":"MachinesReady","status":"False","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:03:17Z","reason":"NotReady","message":"* Machine workers-jqxsg-vb55l:\n  * InfrastructureReady: no capacity\n  * NodeHealthy: Waiting for SiteMachine to report spec.providerID"},{"type":"MachinesUpToDate","status":"False","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:03:12Z","reason":"NotUpToDate","message":"* Machines workers-pcvp4-8x5v7, workers-pcvp4-br4z7, workers-pcvp4-m7skz, ... (1 more):\n  * SiteMachine is not up-to-date"},{"type":"Paused","status":"False","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:01:48Z","reason":"NotPaused","message":""},{"type":"Deleting","status":"False","observedGeneration":4,"lastTransitionTime":"2027-01-02T18:01:55Z","reason":"NotDeleting","message":""}],"observedGeneration":4,"selector":"cluster.x-k8s.io/cluster-name=site,cluster.x-k8s.io/deployment-name=workers","replicas":5,"readyReplicas":4,"availableReplicas":4,"upToDateReplicas":1,"versions":[{"version":"v1.34.0","replicas":5}],"phase":"ScalingDown","deprecated":{"v1beta1":{"conditions":[{"type":"Ready","status":"True","lastTransitionTime":"2027-01-02T18:03:03Z"},{"type":"Available","status":"True","lastTransitionTime":"2027-01-02T18:03:03Z"},{"type":"MachineSetReady","status":"False","severity":"Warning","lastTransitionTime":"2027-01-02T18:03:17Z","reason":"ScalingUp","message":"Scaling up MachineSet to 1 replicas (actual 0)"}],"updatedReplicas":1,"readyReplicas":4,"availableReplicas":4,"unavailableReplicas":1}}}}'
    machinedeployment.clusters.x-k8s.io/revision: "2"
  creationTimestamp: "2027-01-02T18:01:37Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 4
  labels:
    cluster.x-k8s.io/cluster-name: site
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:machinedeployment.clusters.x-k8s.io/revision': {}}, 'f:finalizers': {.: {}, 'v:"cluster.x-k8s.io/machinedeployment"': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"a039a617-6fe1-42ed-bd07-f26ac22ef790"}': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:03:10Z"
  - apiVersion: cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterName': {}, 'f:paused': {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:bootstrap': {.: {}, 'f:dataSecretName': {}}, 'f:clusterName': {}, 'f:infrastructureRef': {}, 'f:version': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:03:23Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Deleting"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Paused"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Remediating"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RollingOut"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingDown"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingUp"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:deprecated': {'f:v1beta1': {'f:availableReplicas': {}, 'f:conditions': {}, 'f:readyReplicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:upToDateReplicas': {}, 'f:versions': {.: {}, 'k:{"version":"v1.34.0"}': {.: {}, 'f:replicas': {}, 'f:version': {}}}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:03:24Z"
  name: workers
  namespace: machinedeployment-v1beta1
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: site
    uid: a039a617-6fe1-42ed-bd07-f26ac22ef790
  resourceVersion: "919"
  uid: c94421fa-4277-4f3e-b782-5ea3efdb027c
spec:
  clusterName: site
  paused: true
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
        name: huge
        namespace: machinedeployment-v1beta1
      version: v1.34.0
status:
  availableReplicas: 4
  conditions:
  - lastTransitionTime: "2027-01-02T18:03:03Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:03:03Z"
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T18:03:17Z"
    message: Scaling up MachineSet to 1 replicas (actual 0)
    reason: ScalingUp
    severity: Warning
    status: "False"
    type: MachineSetReady
  observedGeneration: 4
  phase: ScalingDown
  readyReplicas: 4
  replicas: 5
  selector: cluster.x-k8s.io/cluster-name=site,cluster.x-k8s.io/deployment-name=workers
  unavailableReplicas: 1
  updatedReplicas: 1
  v1beta2:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2027-01-02T18:03:03Z"
      message: ""
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T18:03:12Z"
      message: |-
        Rolling out 4 not up-to-date replicas
        * SiteMachine is not up-to-date
      observedGeneration: 4
      reason: RollingOut
      status: "True"
      type: RollingOut
    - lastTransitionTime: "2027-01-02T18:01:55Z"
      message: ""
      observedGeneration: 4
      reason: NotRemediating
      status: "False"
      type: Remediating
    - lastTransitionTime: "2027-01-02T18:03:19Z"
      message: Scaling down from 5 to 4 replicas
      observedGeneration: 4
      reason: ScalingDown
      status: "True"
      type: ScalingDown
    - lastTransitionTime: "2027-01-02T18:03:01Z"
      message: ""
      observedGeneration: 4
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2027-01-02T18:03:17Z"
      message: |-
        * Machine workers-jqxsg-vb55l:
          * InfrastructureReady: no capacity
          * NodeHealthy: Waiting for SiteMachine to report spec.providerID
      observedGeneration: 4
      reason: NotReady
      status: "False"
      type: MachinesReady
    - lastTransitionTime: "2027-01-02T18:03:12Z"
      message: |-
        * Machines workers-pcvp4-8x5v7, workers-pcvp4-br4z7, workers-pcvp4-m7skz, ... (1 more):
          * SiteMachine is not up-to-date
      observedGeneration: 4
      reason: NotUpToDate
      status: "False"
      type: MachinesUpToDate
    - lastTransitionTime: "2027-01-02T18:01:48Z"
      message: ""
      observedGeneration: 4
      reason: NotPaused
      status: "False"
      type: Paused
    - lastTransitionTime: "2027-01-02T18:01:55Z"
      message: ""
      observedGeneration: 4
      reason: NotDeleting
      status: "False"
      type: Deleting
    readyReplicas: 4
    upToDateReplicas: 1
  versions:
  - replicas: 5
    version: v1.34.0
