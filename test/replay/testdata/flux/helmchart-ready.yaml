apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmChart
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:chart': {}, 'f:interval': {}, 'f:reconcileStrategy': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:version': {}}}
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
    fieldsV1: {'f:status': {'f:artifact': {.: {}, 'f:digest': {}, 'f:lastUpdateTime': {}, 'f:path': {}, 'f:revision': {}, 'f:size': {}, 'f:url': {}}, 'f:conditions': {}, 'f:observedChartName': {}, 'f:observedGeneration': {}, 'f:observedSourceArtifactRevision': {}, 'f:url': {}}}
    manager: source-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:18Z"
  name: web
  namespace: helmchart
  resourceVersion: "435"
  uid: e9d9715a-ca08-4a51-8b68-90c3ffcdf615
spec:
  chart: web
  interval: 1h
  reconcileStrategy: ChartVersion
  sourceRef:
    kind: HelmRepository
    name: web
  version: 1.0.0
status:
  artifact:
    digest: sha256:0ab09b098f29e4a4db35d8dec03f2a9c6e2e5b9ddc4ec4b6f6dbfedff40bb517
    lastUpdateTime: "2027-01-02T17:41:17Z"
    path: helmchart/helmchart/web/web-1.0.0.tgz
    revision: 1.0.0
    size: 412
    url: http://127.0.0.1:40881/helmchart/helmchart/web/web-1.0.0.tgz
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: pulled 'web' chart with version '1.0.0'
    observedGeneration: 1
    reason: ChartPullSucceeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: pulled 'web' chart with version '1.0.0'
    observedGeneration: 1
    reason: ChartPullSucceeded
    status: "True"
    type: ArtifactInStorage
  observedChartName: web
  observedGeneration: 1
  observedSourceArtifactRevision: sha256:242e303daa8b28afaaae2e8034ced4fa08582aca17f67ab3b4ed584cfda0b13e
  url: http://127.0.0.1:40881/helmchart/helmchart/web/latest.tar.gz
