apiVersion: acid.zalan.do/v1
kind: postgresql
metadata:
  creationTimestamp: "2027-01-02T18:23:28Z"
  generation: 1
  managedFields:
  - apiVersion: acid.zalan.do/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:numberOfInstances': {}, 'f:postgresql': {.: {}, 'f:version': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:sidecars': {}, 'f:teamId': {}, 'f:tls': {.: {}, 'f:secretName': {}}, 'f:volume': {.: {}, 'f:size': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:23:28Z"
  name: db
  namespace: postgresql
  resourceVersion: "255"
  uid: 3cffd220-7a5e-4b24-a2f6-d627e3f1f326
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
