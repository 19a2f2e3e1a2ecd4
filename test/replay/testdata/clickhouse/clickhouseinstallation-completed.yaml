apiVersion: clickhouse.altinity.com/v1
kind: ClickHouseInstallation
metadata:
  creationTimestamp: "2027-01-02T18:25:00Z"
  finalizers:
  - finalizer.clickhouseinstallation.altinity.com
  generation: 1
  managedFields:
  - apiVersion: clickhouse.altinity.com/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:configuration': {.: {}, 'f:clusters': {}}, 'f:defaults': {.: {}, 'f:templates': {.: {}, 'f:podTemplate': {}}}, 'f:templates': {.: {}, 'f:podTemplates': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:25:00Z"
  - apiVersion: clickhouse.altinity.com/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizer.clickhouseinstallation.altinity.com"': {}}}}
    manager: operator
    operation: Update
    time: "2027-01-02T18:26:01Z"
  - apiVersion: clickhouse.altinity.com/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:chop-version': {}, 'f:clusters': {}, 'f:endpoint': {}, 'f:endpoints': {}, 'f:errors': {}, 'f:fqdns': {}, 'f:hosts': {}, 'f:hostsWithTablesCreated': {}, 'f:pods': {}, 'f:shards': {}, 'f:status': {}, 'f:taskID': {}, 'f:taskIDsCompleted': {}, 'f:taskIDsStarted': {}}}
    manager: operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:26:24Z"
  name: db
  namespace: clickhouseinstallation
  resourceVersion: "337"
  uid: 89b9afbf-2a03-43d3-a200-4a900b4f43cf
spec:
  configuration:
    clusters:
    - layout:
        shardsCount: 2
      name: main
  defaults:
    templates:
      podTemplate: server
  templates:
    podTemplates:
    - name: server
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: login
          image: clickhouse:25.8
          name: clickhouse
          resources:
            requests:
              cpu: 250m
              memory: 128Mi
        volumes:
        - configMap:
            name: settings
          name: settings
status:
  chop-version: dev-version
  clusters: 1
  endpoint: clickhouse-db.clickhouseinstallation.svc.cluster.local
  endpoints:
  - clickhouse-db.clickhouseinstallation.svc.cluster.local
  errors:
  - '2027-01-02T18:26:24.246901494Z Update Service: clickhouseinstallation/clickhouse-db failed with error: just recreate the service in case of service type change ''''=>''ClusterIP'''
  - '2027-01-02T18:26:01.969418057Z Update Service: clickhouseinstallation/chi-db-main-0-0 failed with error: just recreate the service in case of service type change ''''=>''ClusterIP'''
  - '2027-01-02T18:26:01.969228122Z Update Service: clickhouseinstallation/chi-db-main-1-0 failed with error: just recreate the service in case of service type change ''''=>''ClusterIP'''
  fqdns:
  - chi-db-main-0-0.clickhouseinstallation.svc.cluster.local
  - chi-db-main-1-0.clickhouseinstallation.svc.cluster.local
  hosts: 2
  hostsWithTablesCreated:
  - chi-db-main-1-0.clickhouseinstallation.svc.cluster.local
  pods:
  - chi-db-main-0-0-0
  - chi-db-main-1-0-0
  shards: 2
  status: Completed
  taskID: auto-59c06fd6-f9a2-42a3-a1cb-4835fa5e582c
  taskIDsCompleted:
  - auto-59c06fd6-f9a2-42a3-a1cb-4835fa5e582c
  taskIDsStarted:
  - auto-06755b56-a6f4-441e-8049-791c072d2f38
