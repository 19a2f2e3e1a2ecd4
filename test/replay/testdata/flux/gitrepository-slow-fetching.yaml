apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:interval': {}, 'f:ref': {.: {}, 'f:branch': {}}, 'f:timeout': {}, 'f:url': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: source-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}}}
    manager: source-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:17Z"
  name: web
  namespace: gitrepository-slow
  resourceVersion: "421"
  uid: 02458b3d-67d6-4a9f-87c2-5297b1e97bb3
spec:
  interval: 1h
  ref:
    branch: main
  timeout: 60s
  url: http://127.0.0.1:34829/git/slow
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: building artifact
    observedGeneration: 1
    reason: Progressing
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: building artifact
    observedGeneration: 1
    reason: Progressing
    status: Unknown
    type: Ready
  observedGeneration: -1
