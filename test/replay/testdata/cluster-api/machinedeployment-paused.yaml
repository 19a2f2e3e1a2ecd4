apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "3"
  creationTimestamp: "2027-01-02T18:01:36Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 6
  labels:
    cluster.x-k8s.io/cluster-name: site
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:machinedeployment.clusters.x-k8s.io/revision': {}}, 'f:finalizers': {.: {}, 'v:"cluster.x-k8s.io/machinedeployment"': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"9be9817f-b254-41b5-a7eb-cf1155284deb"}': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:03:27Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterName': {}, 'f:paused': {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:bootstrap': {.: {}, 'f:dataSecretName': {}}, 'f:clusterName': {}, 'f:infrastructureRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}, 'f:version': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:03:40Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Deleting"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Paused"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Remediating"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RollingOut"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingDown"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingUp"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:deprecated': {.: {}, 'f:v1beta1': {.: {}, 'f:availableReplicas': {}, 'f:conditions': {}, 'f:readyReplicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:upToDateReplicas': {}, 'f:versions': {.: {}, 'k:{"version":"v1.34.0"}': {.: {}, 'f:replicas': {}, 'f:version': {}}}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:03:40Z"
  name: workers
  namespace: machinedeployment
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: site
    uid: 9be9817f-b254-41b5-a7eb-cf1155284deb
  resourceVersion: "1023"
  uid: 3d523f2c-72df-4989-95d3-4caf0e0b7c18
spec:
  clusterName: site
  paused: true
  replicas: 4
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
status:
  availableReplicas: 4
  conditions:
  - lastTransitionTime: "2027-01-02T18:03:05Z"
    message: ""
    observedGeneration: 6
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T18:03:35Z"
    message: ""
    observedGeneration: 6
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T18:01:53Z"
    message: ""
    observedGeneration: 6
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T18:03:35Z"
    message: ""
    observedGeneration: 6
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T18:03:03Z"
    message: ""
    observedGeneration: 6
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T18:03:35Z"
    message: ""
    observedGeneration: 6
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T18:03:35Z"
    message: ""
    observedGeneration: 6
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T18:01:47Z"
    message: ""
    observedGeneration: 6
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T18:01:53Z"
    message: ""
    observedGeneration: 6
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 4
      conditions:
      - lastTransitionTime: "2027-01-02T18:03:05Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T18:03:05Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T18:03:27Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 4
      unavailableReplicas: 0
      updatedReplicas: 4
  observedGeneration: 6
  phase: Running
  readyReplicas: 4
  replicas: 4
  selector: cluster.x-k8s.io/cluster-name=site,cluster.x-k8s.io/deployment-name=workers
  upToDateReplicas: 4
  versions:
  - replicas: 4
    version: v1.34.0
