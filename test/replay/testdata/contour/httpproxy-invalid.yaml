apiVersion: projectcontour.io/v1
kind: HTTPProxy
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 2
  managedFields:
  - apiVersion: projectcontour.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:routes': {}, 'f:virtualhost': {.: {}, 'f:fqdn': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:15Z"
  - apiVersion: projectcontour.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"Valid"}': {.: {}, 'f:errors': {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentStatus': {}, 'f:description': {}, 'f:loadBalancer': {.: {}, 'f:ingress': {}}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:16Z"
  name: web
  namespace: httpproxy
  resourceVersion: "351"
  uid: 0894c96a-e136-434a-9ac4-9a450850a18b
spec:
  routes:
  - services:
    - name: gone
      port: 80
      protocol: tls
      validation:
        caSecret: authority
        subjectName: web
  virtualhost:
    fqdn: proxy.example.com
status:
  conditions:
  - errors:
    - message: 'Spec.Routes unresolved service reference: service "httpproxy/gone" not found'
      reason: ServiceUnresolvedReference
      status: "True"
      type: ServiceError
    lastTransitionTime: "2027-01-02T18:00:15Z"
    message: At least one error present, see Errors for details
    observedGeneration: 2
    reason: ErrorPresent
    status: "False"
    type: Valid
  currentStatus: invalid
  description: At least one error present, see Errors for details
  loadBalancer:
    ingress:
    - ip: 192.0.2.1
