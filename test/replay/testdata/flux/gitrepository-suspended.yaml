apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 2
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: source-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:interval': {}, 'f:ref': {.: {}, 'f:branch': {}}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:suspend': {}, 'f:timeout': {}, 'f:url': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:22Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:artifact': {.: {}, 'f:digest': {}, 'f:lastUpdateTime': {}, 'f:path': {}, 'f:revision': {}, 'f:size': {}, 'f:url': {}}, 'f:conditions': {}, 'f:observedGeneration': {}}}
    manager: source-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:22Z"
  name: web
  namespace: gitrepository
  resourceVersion: "521"
  uid: 26a93b7f-80aa-40d4-a432-0519db897fcf
spec:
  interval: 1h
  ref:
    branch: main
  secretRef:
    name: login
  suspend: true
  timeout: 60s
  url: http://127.0.0.1:34829/git/private
status:
  artifact:
    digest: sha256:cf5ac6099f6546ce0dff869b5070e1082962cd2172dfc83aa091e1ee697210ae
    lastUpdateTime: "2027-01-02T17:41:18Z"
    path: gitrepository/gitrepository/web/3706764d116130baaaed3d8bbbad10e7f90bf465.tar.gz
    revision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465
    size: 455
    url: http://127.0.0.1:40881/gitrepository/gitrepository/web/3706764d116130baaaed3d8bbbad10e7f90bf465.tar.gz
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:18Z"
    message: stored artifact for revision 'main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465'
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:41:18Z"
    message: stored artifact for revision 'main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: ArtifactInStorage
  observedGeneration: 2
