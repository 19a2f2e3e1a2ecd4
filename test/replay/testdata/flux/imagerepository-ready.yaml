apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:exclusionList': {}, 'f:image': {}, 'f:insecure': {}, 'f:interval': {}, 'f:provider': {}, 'f:secretRef': {.: {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:13Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-reflector-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:canonicalImageName': {}, 'f:conditions': {}, 'f:lastScanResult': {.: {}, 'f:latestTags': {}, 'f:revision': {}, 'f:scanTime': {}, 'f:tagCount': {}}, 'f:observedExclusionList': {}, 'f:observedGeneration': {}}}
    manager: image-reflector-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:16Z"
  name: web
  namespace: imagerepository
  resourceVersion: "386"
  uid: d1c702c2-2b32-4c52-9cad-ce781403acc9
spec:
  exclusionList:
  - ^.*\.sig$
  image: 127.0.0.1:34829/private
  insecure: true
  interval: 1h
  provider: generic
  secretRef:
    name: login
status:
  canonicalImageName: 127.0.0.1:34829/private
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:16Z"
    message: 'successful scan: found 2 tags with checksum 495453000'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  lastScanResult:
    latestTags:
    - 1.1.0
    - 1.0.0
    revision: "495453000"
    scanTime: "2027-01-02T17:41:16Z"
    tagCount: 2
  observedExclusionList:
  - ^.*\.sig$
  observedGeneration: 1
