apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TCPRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 3
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:24Z"
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:30Z"
  name: web
  namespace: tcproute
  resourceVersion: "398"
  uid: 26d8d9bb-92cb-4527-b30a-76aee38d89d5
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: default
    sectionName: closed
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
    - lastTransitionTime: "2027-01-02T18:00:30Z"
      message: No listeners included by this parent ref allowed this attachment.
      observedGeneration: 3
      reason: NotAllowedByListeners
      status: "False"
      type: Accepted
    - lastTransitionTime: "2027-01-02T18:00:30Z"
      message: References resolved
      observedGeneration: 3
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: projectcontour.io/gateway-controller
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: default
      sectionName: closed
