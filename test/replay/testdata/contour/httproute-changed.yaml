apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:07Z"
  generation: 2
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:11Z"
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:hostnames': {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:15Z"
  name: web
  namespace: httproute
  resourceVersion: "341"
  uid: 86e8539a-1792-4ea6-b50c-9a654132e9f1
spec:
  hostnames:
  - httproute.example.com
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
    matches:
    - path:
        type: PathPrefix
        value: /
status:
  parents:
  - conditions:
    - lastTransitionTime: "2027-01-02T18:00:11Z"
      message: References resolved
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    - lastTransitionTime: "2027-01-02T18:00:11Z"
      message: Accepted HTTPRoute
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
