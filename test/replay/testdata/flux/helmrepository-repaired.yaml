apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 5
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: source-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:interval': {}, 'f:provider': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:suspend': {}, 'f:url': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:39Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:artifact': {.: {}, 'f:digest': {}, 'f:lastUpdateTime': {}, 'f:path': {}, 'f:revision': {}, 'f:size': {}, 'f:url': {}}, 'f:conditions': {}, 'f:observedGeneration': {}, 'f:url': {}}}
    manager: source-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:39Z"
  name: web
  namespace: helmrepository
  resourceVersion: "727"
  uid: 487cddd5-d1f7-4d2c-96dd-cc1cc86a4651
spec:
  interval: 1h
  provider: generic
  secretRef:
    name: login
  suspend: false
  url: http://127.0.0.1:34829/charts/private
status:
  artifact:
    digest: sha256:a516af26c352c35ace7dcce0644fa6f67fc214f10b93738df4f9c0bd91573b85
    lastUpdateTime: "2027-01-02T17:41:17Z"
    path: helmrepository/helmrepository/web/index-242e303daa8b28afaaae2e8034ced4fa08582aca17f67ab3b4ed584cfda0b13e.yaml
    revision: sha256:242e303daa8b28afaaae2e8034ced4fa08582aca17f67ab3b4ed584cfda0b13e
    size: 288
    url: http://127.0.0.1:40881/helmrepository/helmrepository/web/index-242e303daa8b28afaaae2e8034ced4fa08582aca17f67ab3b4ed584cfda0b13e.yaml
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:39Z"
    message: 'stored artifact: revision ''sha256:242e303daa8b28afaaae2e8034ced4fa08582aca17f67ab3b4ed584cfda0b13e'''
    observedGeneration: 5
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: 'stored artifact: revision ''sha256:242e303daa8b28afaaae2e8034ced4fa08582aca17f67ab3b4ed584cfda0b13e'''
    observedGeneration: 5
    reason: Succeeded
    status: "True"
    type: ArtifactInStorage
  observedGeneration: 5
  url: http://127.0.0.1:40881/helmrepository/helmrepository/web/index.yaml
