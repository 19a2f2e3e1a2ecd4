apiVersion: opensearch.org/v1
kind: OpenSearchCluster
metadata:
  creationTimestamp: "2027-01-02T18:20:46Z"
  finalizers:
  - opensearch.org/migration
  - Opensearch
  generation: 2
  managedFields:
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:general': {.: {}, 'f:httpPort': {}, 'f:keystore': {}, 'f:serviceName': {}, 'f:setVMMaxMapCount': {}, 'f:version': {}}, 'f:nodePools': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:20:46Z"
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"Opensearch"': {}, 'v:"opensearch.org/migration"': {}}}, 'f:spec': {'f:bootstrap': {.: {}, 'f:diskSize': {}, 'f:resources': {}}, 'f:confMgmt': {.: {}, 'f:smartScaler': {}}, 'f:dashboards': {.: {}, 'f:opensearchCredentialsSecret': {}, 'f:replicas': {}, 'f:resources': {}, 'f:service': {.: {}, 'f:type': {}}}, 'f:general': {'f:monitoring': {}}, 'f:initHelper': {.: {}, 'f:resources': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:20:48Z"
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:componentsStatus': {}, 'f:health': {}, 'f:phase': {}, 'f:version': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:20:50Z"
  name: search
  namespace: opensearchcluster
  resourceVersion: "316"
  uid: 96ed8a7d-ca21-47ef-8409-e5f0268e67ba
spec:
  bootstrap:
    diskSize: "0"
    resources: {}
  confMgmt:
    smartScaler: false
  dashboards:
    opensearchCredentialsSecret:
      name: ""
    replicas: 1
    resources: {}
    service:
      type: ClusterIP
  general:
    httpPort: 9200
    keystore:
    - secret:
        name: login
    monitoring: {}
    serviceName: search
    setVMMaxMapCount: true
    version: 2.19.4
  initHelper:
    resources: {}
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
status:
  componentsStatus: []
  health: unknown
  phase: RUNNING
  version: 2.19.4
