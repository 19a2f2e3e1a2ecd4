apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  annotations:
    cluster.x-k8s.io/conversion-data: '{"kind":"Cluster","apiVersion":"cluster.x-k8s.io/v1beta2","spec":{"controlPlaneRef":{"kind":"SiteControlPlane","name":"site","apiGroup":"provider.example.com"},"infrastructureRef":{"kind":"SiteCluster","name":"site","apiGroup":"provider.example.com"}}}'
  creationTimestamp: "2027-01-02T18:01:35Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:controlPlaneRef': {}, 'f:infrastructureRef': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:01:34Z"
  name: site
  namespace: cluster-v1beta1
  resourceVersion: "316"
  uid: 656a7cc8-af97-4832-abb9-377fb7a78ca6
spec:
  controlPlaneEndpoint:
    host: ""
    port: 0
  controlPlaneRef:
    apiVersion: provider.example.com/v1
    kind: SiteControlPlane
    name: site
    namespace: cluster-v1beta1
  infrastructureRef:
    apiVersion: provider.example.com/v1
    kind: SiteCluster
    name: site
    namespace: cluster-v1beta1
status:
  controlPlaneReady: false
  infrastructureReady: false
