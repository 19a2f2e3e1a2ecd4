apiVersion: acid.zalan.do/v1
kind: postgresql
metadata:
  creationTimestamp: "2027-01-02T18:17:32Z"
  generation: 1
  managedFields:
  - apiVersion: acid.zalan.do/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:numberOfInstances': {}, 'f:postgresql': {.: {}, 'f:version': {}}, 'f:teamId': {}, 'f:volume': {.: {}, 'f:size': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:17:32Z"
  - apiVersion: acid.zalan.do/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:PostgresClusterStatus': {}}}
    manager: postgres-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:19:01Z"
  name: db
  namespace: postgresql-unpullable
  resourceVersion: "448"
  uid: f0ae8117-28fa-4af2-b3e2-459166c9ed46
spec:
  numberOfInstances: 3
  postgresql:
    version: "17"
  teamId: shop
  volume:
    size: 1Gi
status:
  PostgresClusterStatus: Running
