apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T18:01:35Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 6
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"cluster.cluster.x-k8s.io"': {}}}, 'f:spec': {'f:controlPlaneEndpoint': {.: {}, 'f:host': {}, 'f:port': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:02:15Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:controlPlaneRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}, 'f:infrastructureRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}, 'f:paused': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:03:02Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneInitialized"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneMachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneMachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Deleting"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"InfrastructureReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Paused"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Remediating"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RemoteConnectionProbe"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RollingOut"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingDown"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingUp"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkerMachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkerMachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkersAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:controlPlane': {}, 'f:deprecated': {.: {}, 'f:v1beta1': {.: {}, 'f:conditions': {}}}, 'f:initialization': {.: {}, 'f:controlPlaneInitialized': {}, 'f:infrastructureProvisioned': {}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:workers': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:03:05Z"
  name: site
  namespace: cluster
  resourceVersion: "799"
  uid: 485d622a-d723-4ac8-bbd6-693b63b74e02
spec:
  controlPlaneEndpoint:
    host: api.invalid
    port: 6443
  controlPlaneRef:
    apiGroup: provider.example.com
    kind: SiteControlPlane
    name: site
  infrastructureRef:
    apiGroup: provider.example.com
    kind: SiteCluster
    name: site
  paused: false
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:03:04Z"
    message: ""
    observedGeneration: 6
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T18:02:26Z"
    message: ""
    observedGeneration: 6
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-02T18:02:12Z"
    message: ""
    observedGeneration: 6
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T18:01:54Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T18:03:02Z"
    message: ""
    observedGeneration: 6
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NoWorkers
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-02T18:03:03Z"
    message: ""
    observedGeneration: 6
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T18:01:49Z"
    message: ""
    observedGeneration: 6
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane: {}
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T18:02:13Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T18:01:54Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-02T18:01:54Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-02T18:02:13Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 6
  phase: Provisioned
  workers: {}
