apiVersion: acid.zalan.do/v1
kind: postgresql
metadata:
  creationTimestamp: "2027-01-02T18:23:28Z"
  generation: 1
  managedFields:
  - apiVersion: acid.zalan.do/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:numberOfInstances': {}, 'f:postgresql': {.: {}, 'f:version': {}}, 'f:teamId': {}, 'f:volume': {.: {}, 'f:size': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:23:28Z"
  - apiVersion: acid.zalan.do/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:PostgresClusterStatus': {}}}
    manager: postgres-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:24:57Z"
  name: db
  namespace: postgresql-unpullable
  resourceVersion: "464"
  uid: ed4d6018-148a-487b-87da-adb11930ea04
spec:
  numberOfInstances: 3
  postgresql:
    version: "17"
  teamId: shop
  volume:
    size: 1Gi
status:
  PostgresClusterStatus: Running
