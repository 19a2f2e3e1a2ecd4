apiVersion: image.toolkit.fluxcd.io/v1
kind: ImagePolicy
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:digestReflectionPolicy': {}, 'f:imageRepositoryRef': {.: {}, 'f:name': {}}, 'f:policy': {.: {}, 'f:semver': {.: {}, 'f:range': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:13Z"
  name: web
  namespace: imagepolicy
  resourceVersion: "316"
  uid: a2bc2ce0-14c1-4899-9054-08db6b505019
spec:
  digestReflectionPolicy: Never
  imageRepositoryRef:
    name: web
  policy:
    semver:
      range: 1.x
status:
  observedGeneration: -1
