apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:force': {}, 'f:interval': {}, 'f:path': {}, 'f:postBuild': {.: {}, 'f:substituteFrom': {}}, 'f:prune': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:targetNamespace': {}, 'f:timeout': {}, 'f:wait': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: gotk-kustomize-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:inventory': {.: {}, 'f:entries': {}}, 'f:lastAttemptedRevision': {}}}
    manager: gotk-kustomize-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:19Z"
  name: web
  namespace: kustomization
  resourceVersion: "468"
  uid: 5a28b755-89ca-4855-9ab4-f7f056f87d51
spec:
  force: false
  interval: 1h
  path: v1
  postBuild:
    substituteFrom:
    - kind: ConfigMap
      name: settings
      optional: false
  prune: true
  sourceRef:
    kind: GitRepository
    name: web
  targetNamespace: kustomization
  timeout: 30s
  wait: true
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:19Z"
    message: Running health checks for revision main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465 with a timeout of 30s
    observedGeneration: 1
    reason: Progressing
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2027-01-02T17:41:18Z"
    message: Reconciliation in progress
    observedGeneration: 1
    reason: Progressing
    status: Unknown
    type: Ready
  - lastTransitionTime: "2027-01-02T17:41:19Z"
    message: Running health checks for revision main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465 with a timeout of 30s
    observedGeneration: 1
    reason: Progressing
    status: Unknown
    type: Healthy
  inventory:
    entries:
    - id: kustomization_web_apps_Deployment
      v: v1
  lastAttemptedRevision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465
  observedGeneration: -1
