apiVersion: gateway.networking.k8s.io/v1alpha3
kind: BackendTLSPolicy
metadata:
  creationTimestamp: "2027-01-02T18:00:10Z"
  generation: 1
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1alpha3
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:targetRefs': {}, 'f:validation': {.: {}, 'f:caCertificateRefs': {}, 'f:hostname': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:10Z"
  - apiVersion: gateway.networking.k8s.io/v1alpha3
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:ancestors': {}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:20Z"
  name: web
  namespace: backendtlspolicy
  resourceVersion: "360"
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
      name: authority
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
    - lastTransitionTime: "2027-01-02T18:00:20Z"
      message: Accepted BackendTLSPolicy
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    controllerName: projectcontour.io/gateway-controller
