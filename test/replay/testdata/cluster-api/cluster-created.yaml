apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T18:01:35Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:controlPlaneRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}, 'f:infrastructureRef': {.: {}, 'f:apiGroup': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:01:35Z"
  name: site
  namespace: cluster
  resourceVersion: "311"
  uid: 485d622a-d723-4ac8-bbd6-693b63b74e02
spec:
  controlPlaneRef:
    apiGroup: provider.example.com
    kind: SiteControlPlane
    name: site
  infrastructureRef:
    apiGroup: provider.example.com
    kind: SiteCluster
    name: site
