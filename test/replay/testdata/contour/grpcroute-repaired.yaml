apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:05Z"
  generation: 4
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:39Z"
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:hostnames': {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:39Z"
  name: web
  namespace: grpcroute
  resourceVersion: "416"
  uid: 07ce94e9-2ac2-46d7-b714-36e07ebf534f
spec:
  hostnames:
  - new.grpcroute.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: default
    sectionName: http
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: web
      port: 80
      weight: 1
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T18:00:39Z"
      message: References resolved
      observedGeneration: 4
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    - lastTransitionTime: "2027-01-02T18:00:39Z"
      message: Accepted GRPCRoute
      observedGeneration: 4
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: projectcontour.io/gateway-controller
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: default
      sectionName: http
