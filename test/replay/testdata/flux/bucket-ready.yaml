apiVersion: source.toolkit.fluxcd.io/v1
kind: Bucket
metadata:
  creationTimestamp: "2027-01-02T17:41:14Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:bucketName': {}, 'f:endpoint': {}, 'f:insecure': {}, 'f:interval': {}, 'f:provider': {}, 'f:region': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:timeout': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:14Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: source-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:artifact': {.: {}, 'f:digest': {}, 'f:lastUpdateTime': {}, 'f:path': {}, 'f:revision': {}, 'f:size': {}, 'f:url': {}}, 'f:conditions': {}, 'f:observedGeneration': {}, 'f:url': {}}}
    manager: source-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:18Z"
  name: web
  namespace: bucket
  resourceVersion: "438"
  uid: db8f3d7a-6749-41b3-967b-1e11dbb6fbc3
spec:
  bucketName: bucket
  endpoint: 127.0.0.1:34829
  insecure: true
  interval: 1h
  provider: generic
  region: here
  secretRef:
    name: login
  timeout: 60s
status:
  artifact:
    digest: sha256:43b8586a7ab2c66d2756d874bbd5bdfe2754054a074bde5ee5a92db5ef72347a
    lastUpdateTime: "2027-01-02T17:41:17Z"
    path: bucket/bucket/web/c1313bb4d94941a24d9c234fb95fdc155a2257dd01ddb1e62c264930d492d80e.tar.gz
    revision: sha256:c1313bb4d94941a24d9c234fb95fdc155a2257dd01ddb1e62c264930d492d80e
    size: 292
    url: http://127.0.0.1:40881/bucket/bucket/web/c1313bb4d94941a24d9c234fb95fdc155a2257dd01ddb1e62c264930d492d80e.tar.gz
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: 'stored artifact: revision ''sha256:c1313bb4d94941a24d9c234fb95fdc155a2257dd01ddb1e62c264930d492d80e'''
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: 'stored artifact: revision ''sha256:c1313bb4d94941a24d9c234fb95fdc155a2257dd01ddb1e62c264930d492d80e'''
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: ArtifactInStorage
  observedGeneration: 1
  url: http://127.0.0.1:40881/bucket/bucket/web/latest.tar.gz
