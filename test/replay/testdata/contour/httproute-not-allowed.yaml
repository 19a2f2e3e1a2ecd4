apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:07Z"
  generation: 3
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:hostnames': {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:20Z"
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:21Z"
  name: web
  namespace: httproute
  resourceVersion: "370"
  uid: 86e8539a-1792-4ea6-b50c-9a654132e9f1
spec:
  hostnames:
  - httproute.example.com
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
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T18:00:20Z"
      message: No listeners included by this parent ref allowed this attachment.
      observedGeneration: 3
      reason: NotAllowedByListeners
      status: "False"
      type: Accepted
    - lastTransitionTime: "2027-01-02T18:00:20Z"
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
