apiVersion: acid.zalan.do/v1
kind: postgresql
metadata:
  creationTimestamp: "2027-01-02T18:17:32Z"
  generation: 1
  managedFields:
  - apiVersion: acid.zalan.do/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:numberOfInstances': {}, 'f:postgresql': {.: {}, 'f:version': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:sidecars': {}, 'f:teamId': {}, 'f:tls': {.: {}, 'f:secretName': {}}, 'f:volume': {.: {}, 'f:size': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:17:32Z"
  - apiVersion: acid.zalan.do/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:PostgresClusterStatus': {}}}
    manager: postgres-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:17:41Z"
  name: db
  namespace: postgresql
  resourceVersion: "373"
  uid: 85509b84-d899-4ba8-bd93-0544f50880ad
spec:
  numberOfInstances: 3
  postgresql:
    version: "17"
  resources:
    requests:
      cpu: 250m
      memory: 128Mi
  sidecars:
  - image: exporter:1
    name: exporter
  teamId: shop
  tls:
    secretName: login
  volume:
    size: 1Gi
status:
  PostgresClusterStatus: Running
