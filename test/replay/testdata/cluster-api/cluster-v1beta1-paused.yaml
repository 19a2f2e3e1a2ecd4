apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  annotations:
    cluster.x-k8s.io/conversion-data: '{"kind":"Cluster","apiVersion":"cluster.x-k8s.io/v1beta2","spec":{"paused":true,"controlPlaneEndpoint":{"host":"api.invalid","port":6443},"controlPlaneRef":{"kind":"SiteControlPlane","name":"site","apiGroup":"provider.example.com"},"infrastructureRef":{"kind":"SiteCluster","name":"site","apiGroup":"provider.example.com"}},"status":{"conditions":[{"type":"Available","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:02:37Z","reason":"Available","message":""},{"type":"RemoteConnectionProbe","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:02:37Z","reason":"ProbeSucceeded","message":""},{"type":"InfrastructureReady","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:02:09Z","reason":"Ready","message":""},{"type":"ControlPlaneInitialized","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:02:28Z","reason":"Initialized","message":""},{"type":"ControlPlaneAvailable","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:02:17Z","reason":"Available","message":""},{"type":"WorkersAvailable","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NoWorkers","message":""},{"type":"RollingOut","status":"False","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NotRollingOut","message":""},{"type":"Remediating","status":"False","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NotRemediating","message":""},{"type":"ScalingDown","status":"False","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NotScalingDown","message":""},{"type":"ScalingUp","status":"False","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NotScalingUp","message":""},{"type":"ControlPlaneMachinesReady","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NoReplicas","message":""},{"type":"WorkerMachinesReady","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NoReplicas","message":""},{"type":"ControlPlaneMachinesUpToDate","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NoReplicas","message":""},{"type":"WorkerMachinesUpToDate","status":"True","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NoReplicas","message":""},{"type":"Paused","status":"True","observedGeneration":3,"lastTransitionTime":"2027-01-02T18:02:49Z","reason":"Paused","message":"Cluster spec.paused is set to true"},{"type":"Deleting","status":"False","observedGeneration":2,"lastTransitionTime":"2027-01-02T18:01:52Z","reason":"NotDeleting","message":""}],"initialization":{"infrastructureProvisioned":true,"controlPlaneInitialized":true},"controlPlane":{},"workers":{},"phase":"Provisioned","observedGeneration":2,"deprecated":{"v1beta1":{"conditions":[{"type":"Ready","status":"True","lastTransitionTime":"2027-01-02T18:02:28Z"},{"type":"ControlPlaneInitialized","status":"True","lastTransitionTime":"2027-01-02T18:02:28Z"},{"type":"ControlPlaneReady","status":"True","lastTransitionTime":"2027-01-02T18:02:28Z"},{"type":"InfrastructureReady","status":"True","lastTransitionTime":"2027-01-02T18:02:12Z","reason":"Ready"}]}}}}'
  creationTimestamp: "2027-01-02T18:01:35Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 3
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"cluster.cluster.x-k8s.io"': {}}}, 'f:spec': {'f:controlPlaneEndpoint': {.: {}, 'f:host': {}, 'f:port': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:02:16Z"
  - apiVersion: cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:controlPlaneRef': {}, 'f:infrastructureRef': {}, 'f:paused': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:02:47Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneInitialized"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneMachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ControlPlaneMachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Deleting"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"InfrastructureReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Paused"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Remediating"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RemoteConnectionProbe"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RollingOut"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingDown"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ScalingUp"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkerMachinesReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkerMachinesUpToDate"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"WorkersAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:controlPlane': {}, 'f:deprecated': {.: {}, 'f:v1beta1': {.: {}, 'f:conditions': {}}}, 'f:initialization': {.: {}, 'f:controlPlaneInitialized': {}, 'f:infrastructureProvisioned': {}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:workers': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:02:49Z"
  name: site
  namespace: cluster-v1beta1
  resourceVersion: "689"
  uid: 656a7cc8-af97-4832-abb9-377fb7a78ca6
spec:
  controlPlaneEndpoint:
    host: api.invalid
    port: 6443
  controlPlaneRef:
    apiVersion: provider.example.com/v1
    kind: SiteControlPlane
    name: site
    namespace: cluster-v1beta1
  infrastructureRef:
    apiVersion: provider.example.com/v1
    kind: SiteCluster
    name: site
    namespace: cluster-v1beta1
  paused: true
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:02:28Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:02:28Z"
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T18:02:28Z"
    status: "True"
    type: ControlPlaneReady
  - lastTransitionTime: "2027-01-02T18:02:12Z"
    reason: Ready
    status: "True"
    type: InfrastructureReady
  controlPlaneReady: true
  infrastructureReady: true
  observedGeneration: 2
  phase: Provisioned
  v1beta2:
    conditions:
    - lastTransitionTime: "2027-01-02T18:02:37Z"
      message: ""
      observedGeneration: 2
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: "2027-01-02T18:02:37Z"
      message: ""
      observedGeneration: 2
      reason: ProbeSucceeded
      status: "True"
      type: RemoteConnectionProbe
    - lastTransitionTime: "2027-01-02T18:02:09Z"
      message: ""
      observedGeneration: 2
      reason: Ready
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2027-01-02T18:02:28Z"
      message: ""
      observedGeneration: 2
      reason: Initialized
      status: "True"
      type: ControlPlaneInitialized
    - lastTransitionTime: "2027-01-02T18:02:17Z"
      message: ""
      observedGeneration: 2
      reason: Available
      status: "True"
      type: ControlPlaneAvailable
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NoWorkers
      status: "True"
      type: WorkersAvailable
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NotRemediating
      status: "False"
      type: Remediating
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NoReplicas
      status: "True"
      type: ControlPlaneMachinesReady
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NoReplicas
      status: "True"
      type: WorkerMachinesReady
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NoReplicas
      status: "True"
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NoReplicas
      status: "True"
      type: WorkerMachinesUpToDate
    - lastTransitionTime: "2027-01-02T18:02:49Z"
      message: Cluster spec.paused is set to true
      observedGeneration: 3
      reason: Paused
      status: "True"
      type: Paused
    - lastTransitionTime: "2027-01-02T18:01:52Z"
      message: ""
      observedGeneration: 2
      reason: NotDeleting
      status: "False"
      type: Deleting
    controlPlane: {}
    workers: {}
