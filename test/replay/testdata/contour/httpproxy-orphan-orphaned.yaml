apiVersion: projectcontour.io/v1
kind: HTTPProxy
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 1
  managedFields:
  - apiVersion: projectcontour.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:routes': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:08Z"
  - apiVersion: projectcontour.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"Valid"}': {.: {}, 'f:errors': {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentStatus': {}, 'f:description': {}, 'f:loadBalancer': {.: {}, 'f:ingress': {}}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:11Z"
  name: web
  namespace: httpproxy-orphan
  resourceVersion: "332"
  uid: 60c18fb9-c014-447a-9c59-2d4ed38dcc3e
spec:
  routes:
  - services:
    - name: web
      port: 80
status:
  conditions:
  - errors:
    - message: this HTTPProxy is not part of a delegation chain from a root HTTPProxy
      reason: Orphaned
      status: "True"
      type: Orphaned
    lastTransitionTime: "2027-01-02T18:00:11Z"
    message: At least one error present, see Errors for details
    observedGeneration: 1
    reason: ErrorPresent
    status: "False"
    type: Valid
  currentStatus: orphaned
  description: this HTTPProxy is not part of a delegation chain from a root HTTPProxy
  loadBalancer:
    ingress:
    - ip: 192.0.2.1
