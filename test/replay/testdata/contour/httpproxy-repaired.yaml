apiVersion: projectcontour.io/v1
kind: HTTPProxy
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 3
  managedFields:
  - apiVersion: projectcontour.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"Valid"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentStatus': {}, 'f:description': {}, 'f:loadBalancer': {.: {}, 'f:ingress': {}}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:20Z"
  - apiVersion: projectcontour.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:routes': {}, 'f:virtualhost': {.: {}, 'f:fqdn': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:20Z"
  name: web
  namespace: httpproxy
  resourceVersion: "367"
  uid: 0894c96a-e136-434a-9ac4-9a450850a18b
spec:
  routes:
  - services:
    - name: web
      port: 80
      protocol: tls
      validation:
        caSecret: authority
        subjectName: web
  virtualhost:
    fqdn: new.proxy.example.com
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:00:20Z"
    message: Valid HTTPProxy
    observedGeneration: 3
    reason: Valid
    status: "True"
    type: Valid
  currentStatus: valid
  description: Valid HTTPProxy
  loadBalancer:
    ingress:
    - ip: 192.0.2.1
