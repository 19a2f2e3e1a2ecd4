apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:05Z"
  generation: 2
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:20Z"
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:hostnames': {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:20Z"
  name: web
  namespace: grpcroute
  resourceVersion: "366"
  uid: 07ce94e9-2ac2-46d7-b714-36e07ebf534f
spec:
  hostnames:
  - grpcroute.example.com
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
      name: gone
      port: 80
      weight: 1
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T18:00:20Z"
      message: References resolved
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    - lastTransitionTime: "2027-01-02T18:00:20Z"
      message: Accepted GRPCRoute
      observedGeneration: 1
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
