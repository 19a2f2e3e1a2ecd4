apiVersion: clickhouse.altinity.com/v1
kind: ClickHouseInstallation
metadata:
  creationTimestamp: "2027-01-02T18:25:00Z"
  generation: 1
  managedFields:
  - apiVersion: clickhouse.altinity.com/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:configuration': {.: {}, 'f:clusters': {}}, 'f:defaults': {.: {}, 'f:templates': {.: {}, 'f:podTemplate': {}}}, 'f:templates': {.: {}, 'f:podTemplates': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:25:00Z"
  name: db
  namespace: clickhouseinstallation
  resourceVersion: "235"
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
