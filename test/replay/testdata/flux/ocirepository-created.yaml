apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:14Z"
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:insecure': {}, 'f:interval': {}, 'f:provider': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:timeout': {}, 'f:url': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:14Z"
  name: web
  namespace: ocirepository
  resourceVersion: "322"
  uid: b24de18a-02df-4394-a70b-bee1de083a47
spec:
  insecure: true
  interval: 1h
  provider: generic
  secretRef:
    name: login
  timeout: 60s
  url: oci://127.0.0.1:34829/private
status:
  observedGeneration: -1
