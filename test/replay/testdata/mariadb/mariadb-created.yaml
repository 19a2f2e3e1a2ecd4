apiVersion: k8s.mariadb.com/v1alpha1
kind: MariaDB
metadata:
  creationTimestamp: "2027-01-02T17:58:13Z"
  generation: 1
  managedFields:
  - apiVersion: k8s.mariadb.com/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:myCnfConfigMapKeyRef': {}, 'f:port': {}, 'f:replicas': {}, 'f:replicasAllowEvenNumber': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:rootPasswordSecretKeyRef': {}, 'f:storage': {.: {}, 'f:size': {}}, 'f:suspend': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:58:13Z"
  name: db
  namespace: mariadb
  resourceVersion: "263"
  uid: 8c589f57-8943-467a-b56b-9a4700bebfdd
spec:
  myCnfConfigMapKeyRef:
    key: my.cnf
    name: settings
  port: 3306
  replicas: 1
  replicasAllowEvenNumber: false
  resources:
    requests:
      cpu: 250m
      memory: 128Mi
  rootPasswordSecretKeyRef:
    generate: false
    key: password
    name: login
  storage:
    size: 1Gi
  suspend: false
