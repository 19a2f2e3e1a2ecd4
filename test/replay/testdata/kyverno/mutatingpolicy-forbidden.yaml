apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:matchConstraints': {}, 'f:mutations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:autogen': {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}, 'f:generated': {}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:51Z"
  name: mutatingpolicy
  resourceVersion: "395"
  uid: 4eb1dd2c-104a-4e28-8b51-32301d4944ae
spec:
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - persistentvolumeclaims
  mutations:
  - applyConfiguration:
      expression: 'Object{metadata: Object.metadata{labels: {"owner": "web"}}}'
    patchType: ApplyConfiguration
status:
  autogen: {}
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:50Z"
      message: Webhook configured.
      reason: Succeeded
      status: "True"
      type: WebhookConfigured
    - lastTransitionTime: "2027-01-02T17:29:50Z"
      message: 'Policy is not ready for reporting, missing permissions: get /v1, Resource=persistentvolumeclaims: ; list /v1, Resource=persistentvolumeclaims: ; watch /v1, Resource=persistentvolumeclaims: .'
      reason: Failed
      status: "False"
      type: RBACPermissionsGranted
    message: ""
    ready: false
  generated: false
