apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 2
  managedFields:
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: notification-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:address': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:suspend': {}, 'f:type': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:20Z"
  name: web
  namespace: provider
  resourceVersion: "482"
  uid: f6608b38-ef32-452f-9a3a-1a8141b79448
spec:
  address: http://127.0.0.1:34829/missing
  secretRef:
    name: login
  suspend: true
  type: generic
