apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  creationTimestamp: "2027-01-02T17:41:14Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:force': {}, 'f:interval': {}, 'f:path': {}, 'f:prune': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:targetNamespace': {}, 'f:timeout': {}, 'f:wait': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:14Z"
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: gotk-kustomize-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}}}
    manager: gotk-kustomize-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:16Z"
  name: web
  namespace: kustomization-waiting
  resourceVersion: "379"
  uid: d0dc857c-495c-4983-9339-2b5f3415a98f
spec:
  force: false
  interval: 1h
  path: v1
  prune: true
  sourceRef:
    kind: GitRepository
    name: web
  targetNamespace: kustomization-waiting
  timeout: 30s
  wait: true
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:16Z"
    message: Source artifact not found, retrying in 2s
    observedGeneration: 1
    reason: ArtifactFailed
    status: "False"
    type: Ready
  observedGeneration: -1
