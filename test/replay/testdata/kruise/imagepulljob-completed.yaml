apiVersion: apps.kruise.io/v1beta1
kind: ImagePullJob
metadata:
  creationTimestamp: "2027-01-02T17:16:30Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:image': {}, 'f:selector': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:30Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:active': {}, 'f:completionTime': {}, 'f:desired': {}, 'f:failed': {}, 'f:message': {}, 'f:startTime': {}, 'f:succeeded': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:16:35Z"
  name: pull
  namespace: imagepulljob
  resourceVersion: "572"
  uid: ffc843d8-3c56-470f-b282-abb860be8b49
spec:
  completionPolicy:
    type: Always
  image: web:1
  imagePullPolicy: IfNotPresent
  pullPolicy:
    backoffLimit: 3
    timeoutSeconds: 600
  selector:
    names:
    - node-0
status:
  active: 0
  completionTime: "2027-01-02T17:16:35Z"
  desired: 1
  failed: 0
  message: job has completed
  startTime: "2027-01-02T17:16:31Z"
  succeeded: 1
