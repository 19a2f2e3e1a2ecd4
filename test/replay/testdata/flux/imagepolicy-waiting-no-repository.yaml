apiVersion: image.toolkit.fluxcd.io/v1
kind: ImagePolicy
metadata:
  creationTimestamp: "2027-01-02T17:41:12Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:digestReflectionPolicy': {}, 'f:imageRepositoryRef': {.: {}, 'f:name': {}}, 'f:policy': {.: {}, 'f:semver': {.: {}, 'f:range': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:12Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-reflector-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}}}
    manager: image-reflector-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:22Z"
  name: web
  namespace: imagepolicy-waiting
  resourceVersion: "514"
  uid: 0f71aab7-a85c-4d2a-9a62-68c9a264a526
spec:
  digestReflectionPolicy: Never
  imageRepositoryRef:
    name: web
  policy:
    semver:
      range: 1.x
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:22Z"
    message: 'processing object: new generation -1 -> 1'
    observedGeneration: 1
    reason: ProgressingWithRetry
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2027-01-02T17:41:16Z"
    message: 'failed to get the referred ImageRepository: referenced ImageRepository does not exist: ImageRepository.image.toolkit.fluxcd.io "web" not found'
    observedGeneration: 1
    reason: DependencyNotReady
    status: "False"
    type: Ready
  observedGeneration: -1
