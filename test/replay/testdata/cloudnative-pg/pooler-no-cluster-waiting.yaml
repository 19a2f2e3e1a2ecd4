apiVersion: postgresql.cnpg.io/v1
kind: Pooler
metadata:
  creationTimestamp: "2027-01-02T17:52:52Z"
  generation: 1
  managedFields:
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:cluster': {.: {}, 'f:name': {}}, 'f:instances': {}, 'f:pgbouncer': {.: {}, 'f:paused': {}, 'f:poolMode': {}}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"pgbouncer"}': {.: {}, 'f:envFrom': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}, 'f:type': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:52Z"
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:phase': {}, 'f:phaseReason': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:55Z"
  name: pool
  namespace: pooler-no-cluster
  resourceVersion: "283"
  uid: d44e39ff-8aab-4e70-98a8-c67e8cbca663
spec:
  cluster:
    name: db
  instances: 3
  pgbouncer:
    paused: false
    poolMode: session
  template:
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        name: pgbouncer
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
  type: rw
status:
  phase: inactive
  phaseReason: Cluster "db" not found
