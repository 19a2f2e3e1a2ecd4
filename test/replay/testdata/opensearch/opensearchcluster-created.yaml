apiVersion: opensearch.org/v1
kind: OpenSearchCluster
metadata:
  creationTimestamp: "2027-01-02T18:12:00Z"
  generation: 1
  managedFields:
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:dashboards': {.: {}, 'f:enable': {}, 'f:replicas': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:version': {}}, 'f:general': {.: {}, 'f:httpPort': {}, 'f:keystore': {}, 'f:serviceName': {}, 'f:setVMMaxMapCount': {}, 'f:version': {}}, 'f:nodePools': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:12:00Z"
  name: search
  namespace: opensearchcluster
  resourceVersion: "295"
  uid: 55664f35-5581-47e4-ab3f-e105b1107df1
spec:
  dashboards:
    enable: true
    replicas: 1
    resources:
      requests:
        cpu: 250m
        memory: 128Mi
    version: 2.19.4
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
