apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:07Z"
  generation: 6
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:31Z"
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:hostnames': {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:34Z"
  name: web
  namespace: httproute
  resourceVersion: "406"
  uid: 86e8539a-1792-4ea6-b50c-9a654132e9f1
spec:
  hostnames:
  - new.httproute.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: gone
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
    - lastTransitionTime: "2027-01-02T18:00:30Z"
      message: References resolved
      observedGeneration: 5
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    - lastTransitionTime: "2027-01-02T18:00:30Z"
      message: Accepted HTTPRoute
      observedGeneration: 5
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
  - conditions:
    - lastTransitionTime: "2027-01-02T18:00:30Z"
      message: No listeners match this parent ref
      observedGeneration: 5
      reason: NoMatchingParent
      status: "False"
      type: Accepted
    - lastTransitionTime: "2027-01-02T18:00:30Z"
      message: References resolved
      observedGeneration: 5
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    controllerName: projectcontour.io/gateway-controller
    parentRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: default
      sectionName: gone
