apiVersion: gateway.networking.k8s.io/v1alpha3
kind: BackendTLSPolicy
metadata:
  creationTimestamp: "2027-01-02T18:00:10Z"
  generation: 2
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1alpha3
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:targetRefs': {}, 'f:validation': {.: {}, 'f:caCertificateRefs': {}, 'f:hostname': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:23Z"
  - apiVersion: gateway.networking.k8s.io/v1alpha3
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:ancestors': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:25Z"
  name: web
  namespace: backendtlspolicy
  resourceVersion: "387"
  uid: f73c8ccc-919d-4d14-a46f-6b215e9e38cd
spec:
  targetRefs:
  - group: ""
    kind: Service
    name: web
  validation:
    caCertificateRefs:
    - group: ""
      kind: Secret
      name: gone
    hostname: web.example.com
status:
  ancestors:
  - ancestorRef:
      group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      namespace: default
      sectionName: http
    conditions:
    - lastTransitionTime: "2027-01-02T18:00:25Z"
      message: 'Could not find CACertificateRef Secret: backendtlspolicy/gone'
      observedGeneration: 2
      reason: Invalid
      status: "False"
      type: Accepted
    controllerName: projectcontour.io/gateway-controller
