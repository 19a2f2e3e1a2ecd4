apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TLSRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 3
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:hostnames': {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:20Z"
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:parents': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:21Z"
  name: web
  namespace: tlsroute
  resourceVersion: "368"
  uid: 30cffcfb-86d1-4d3a-a036-8b3854a764da
spec:
  hostnames:
  - tlsroute.example.com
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
