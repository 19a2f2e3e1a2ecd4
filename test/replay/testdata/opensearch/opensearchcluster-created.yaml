apiVersion: opensearch.org/v1
kind: OpenSearchCluster
metadata:
  creationTimestamp: "2027-01-02T18:20:46Z"
  generation: 1
  managedFields:
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:general': {.: {}, 'f:httpPort': {}, 'f:keystore': {}, 'f:serviceName': {}, 'f:setVMMaxMapCount': {}, 'f:version': {}}, 'f:nodePools': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:20:46Z"
  name: search
  namespace: opensearchcluster
  resourceVersion: "286"
  uid: 96ed8a7d-ca21-47ef-8409-e5f0268e67ba
spec:
  general:
    httpPort: 9200
    keystore:
    - secret:
        name: login
    serviceName: search
    setVMMaxMapCount: true
    version: 2.19.4
  nodePools:
  - component: masters
    diskSize: 1Gi
    replicas: 3
    resources:
      requests:
        cpu: 250m
        memory: 128Mi
    roles:
    - cluster_manager
    - data
