apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T18:01:35Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 1
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:controlPlaneRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}, 'f:infrastructureRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:01:35Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"cluster.cluster.x-k8s.io"': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:01:46Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneInitialized"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneMachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneMachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Deleting"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"InfrastructureReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Paused"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Remediating"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RemoteConnectionProbe"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RollingOut"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingDown"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingUp"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkerMachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkerMachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkersAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:controlPlane': {}, 'f:deprecated': {.: {}, 'f:v1beta1': {.: {}, 'f:conditions': {}}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:workers': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:01:54Z"
  name: site
  namespace: cluster-provisioning
  resourceVersion: "387"
  uid: 546d13bc-c1dc-4710-890c-264a15d5a51e
spec:
  controlPlaneRef:
    apiGroup: provider.example.com
    kind: SiteControlPlane
    name: site
  infrastructureRef:
    apiGroup: provider.example.com
    kind: SiteCluster
    name: site
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: |-
      * RemoteConnectionProbe: Remote connection not established yet
      * InfrastructureReady: SiteCluster status.initialization.provisioned is false
      * ControlPlaneAvailable: waiting for the network
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: Remote connection not established yet
    observedGeneration: 1
    reason: ProbeFailed
    status: "False"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: SiteCluster status.initialization.provisioned is false
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: Control plane not yet initialized
    observedGeneration: 1
    reason: NotInitialized
    status: "False"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: waiting for the network
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NoWorkers
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NoReplicas
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-02T18:01:47Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T18:01:50Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane: {}
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T18:01:50Z"
        reason: WaitingForControlPlane
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T18:01:50Z"
        message: Waiting for control plane provider to indicate the control plane has been initialized
        reason: WaitingForControlPlaneProviderInitialized
        severity: Info
        status: "False"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-02T18:01:50Z"
        reason: WaitingForControlPlane
        severity: Info
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-02T18:01:49Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: InfrastructureReady
  observedGeneration: 1
  phase: Provisioning
  workers: {}
