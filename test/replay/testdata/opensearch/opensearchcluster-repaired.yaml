apiVersion: opensearch.org/v1
kind: OpenSearchCluster
metadata:
  creationTimestamp: "2027-01-02T18:12:00Z"
  finalizers:
  - Opensearch
  - opensearch.org/migration
  generation: 2
  managedFields:
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:dashboards': {.: {}, 'f:enable': {}, 'f:replicas': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:version': {}}, 'f:general': {.: {}, 'f:httpPort': {}, 'f:keystore': {}, 'f:serviceName': {}, 'f:setVMMaxMapCount': {}, 'f:version': {}}, 'f:nodePools': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:12:00Z"
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"Opensearch"': {}, 'v:"opensearch.org/migration"': {}}}, 'f:spec': {'f:bootstrap': {.: {}, 'f:diskSize': {}, 'f:resources': {}}, 'f:confMgmt': {.: {}, 'f:smartScaler': {}}, 'f:dashboards': {'f:opensearchCredentialsSecret': {}, 'f:service': {.: {}, 'f:type': {}}}, 'f:general': {'f:monitoring': {}}, 'f:initHelper': {.: {}, 'f:resources': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:12:03Z"
  - apiVersion: opensearch.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableNodes': {}, 'f:componentsStatus': {}, 'f:health': {}, 'f:initialized': {}, 'f:phase': {}, 'f:version': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:13:25Z"
  name: search
  namespace: opensearchcluster
  resourceVersion: "622"
  uid: 55664f35-5581-47e4-ab3f-e105b1107df1
spec:
  bootstrap:
    diskSize: "0"
    resources: {}
  confMgmt:
    smartScaler: false
  dashboards:
    enable: true
    opensearchCredentialsSecret:
      name: ""
    replicas: 1
    resources:
      requests:
        cpu: 250m
        memory: 128Mi
    service:
      type: ClusterIP
    version: 2.19.4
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
  availableNodes: 3
  componentsStatus:
  - component: RollingRestart
    status: InProgress
  health: green
  initialized: true
  phase: RUNNING
  version: 2.19.4
