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
  name: pull
  namespace: imagepulljob
  resourceVersion: "324"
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
