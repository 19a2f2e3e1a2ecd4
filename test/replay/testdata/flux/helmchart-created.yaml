apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmChart
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:chart': {}, 'f:interval': {}, 'f:reconcileStrategy': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:version': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:15Z"
  name: web
  namespace: helmchart
  resourceVersion: "330"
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
  observedGeneration: -1
