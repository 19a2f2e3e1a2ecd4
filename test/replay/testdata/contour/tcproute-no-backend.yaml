apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TCPRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 2
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:20Z"
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:20Z"
  name: web
  namespace: tcproute
  resourceVersion: "365"
  uid: 26d8d9bb-92cb-4527-b30a-76aee38d89d5
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: default
    sectionName: tcp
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
      message: 'service "gone" is invalid: service "tcproute/gone" not found'
      observedGeneration: 2
      reason: BackendNotFound
      status: "False"
      type: ResolvedRefs
    - lastTransitionTime: "2027-01-02T18:00:20Z"
      message: Accepted TCPRoute
      observedGeneration: 2
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: projectcontour.io/gateway-controller
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: default
      sectionName: tcp
