apiVersion: apps.kruise.io/v1alpha1
kind: ImagePullJob
metadata:
  creationTimestamp: "2027-01-02T17:16:30Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:image': {}, 'f:selector': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:30Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:active': {}, 'f:completionTime': {}, 'f:desired': {}, 'f:failed': {}, 'f:failedNodes': {}, 'f:message': {}, 'f:startTime': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:16:36Z"
  name: pull
  namespace: imagepulljob-v1alpha1
  resourceVersion: "571"
  uid: 980dc209-58b3-4841-892e-8a819381eb48
spec:
  completionPolicy:
    type: Always
  image: typo:1
  imagePullPolicy: IfNotPresent
  pullPolicy:
    backoffLimit: 3
    timeoutSeconds: 600
  selector:
    names:
    - node-1
status:
  active: 0
  completionTime: "2027-01-02T17:16:35Z"
  desired: 1
  failed: 1
  failedNodes:
  - node-1
  message: job has completed
  startTime: "2027-01-02T17:16:30Z"
  succeeded: 0
