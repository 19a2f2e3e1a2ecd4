apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:14Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 3
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: source-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:insecure': {}, 'f:interval': {}, 'f:provider': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:suspend': {}, 'f:timeout': {}, 'f:url': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:26Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:artifact': {.: {}, 'f:digest': {}, 'f:lastUpdateTime': {}, 'f:path': {}, 'f:revision': {}, 'f:size': {}, 'f:url': {}}, 'f:conditions': {}, 'f:observedGeneration': {}, 'f:url': {}}}
    manager: source-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:32Z"
  name: web
  namespace: ocirepository
  resourceVersion: "678"
  uid: b24de18a-02df-4394-a70b-bee1de083a47
spec:
  insecure: true
  interval: 1h
  provider: generic
  secretRef:
    name: login
  suspend: false
  timeout: 60s
  url: oci://127.0.0.1:34829/missing
status:
  artifact:
    digest: sha256:cf5ac6099f6546ce0dff869b5070e1082962cd2172dfc83aa091e1ee697210ae
    lastUpdateTime: "2027-01-02T17:41:17Z"
    path: ocirepository/ocirepository/web/sha256:34873e992fd635b498ee44a00d25653c39d9203237ddb336481a758bd68dadc2.tar.gz
    revision: latest@sha256:34873e992fd635b498ee44a00d25653c39d9203237ddb336481a758bd68dadc2
    size: 455
    url: http://127.0.0.1:40881/ocirepository/ocirepository/web/sha256:34873e992fd635b498ee44a00d25653c39d9203237ddb336481a758bd68dadc2.tar.gz
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:32Z"
    message: 'processing object: new generation 2 -> 3'
    observedGeneration: 3
    reason: ProgressingWithRetry
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2027-01-02T17:41:26Z"
    message: |
      failed to determine artifact digest: GET http://127.0.0.1:34829/v2/missing/manifests/latest: unexpected status code 404 Not Found: 404 page not found
    observedGeneration: 3
    reason: OCIArtifactPullFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:41:26Z"
    message: |
      failed to determine artifact digest: GET http://127.0.0.1:34829/v2/missing/manifests/latest: unexpected status code 404 Not Found: 404 page not found
    observedGeneration: 3
    reason: OCIArtifactPullFailed
    status: "True"
    type: FetchFailed
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: stored artifact for digest 'latest@sha256:34873e992fd635b498ee44a00d25653c39d9203237ddb336481a758bd68dadc2'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: ArtifactInStorage
  observedGeneration: 2
  url: http://127.0.0.1:40881/ocirepository/ocirepository/web/latest.tar.gz
