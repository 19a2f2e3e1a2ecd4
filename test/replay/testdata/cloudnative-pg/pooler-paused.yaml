apiVersion: postgresql.cnpg.io/v1
kind: Pooler
metadata:
  creationTimestamp: "2027-01-02T17:52:52Z"
  generation: 2
  managedFields:
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:cluster': {.: {}, 'f:name': {}}, 'f:instances': {}, 'f:pgbouncer': {.: {}, 'f:paused': {}, 'f:poolMode': {}}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"pgbouncer"}': {.: {}, 'f:envFrom': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}, 'f:type': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:53:29Z"
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:image': {}, 'f:instances': {}, 'f:phase': {}, 'f:phaseReason': {}, 'f:secrets': {.: {}, 'f:clientCA': {.: {}, 'f:name': {}, 'f:version': {}}, 'f:clientTLS': {.: {}, 'f:name': {}, 'f:version': {}}, 'f:pgBouncerSecrets': {.: {}, 'f:authQuery': {.: {}, 'f:name': {}, 'f:version': {}}}, 'f:serverCA': {.: {}, 'f:name': {}, 'f:version': {}}, 'f:serverTLS': {}}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:53:29Z"
  name: pool
  namespace: pooler
  resourceVersion: "744"
  uid: 7345d3ac-f462-414e-afd0-fbc7654c98fb
spec:
  cluster:
    name: db
  instances: 3
  pgbouncer:
    paused: true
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
  image: ghcr.io/cloudnative-pg/pgbouncer:1.25.1
  instances: 3
  phase: paused
  phaseReason: pgbouncer is paused
  secrets:
    clientCA:
      name: db-ca
      version: "298"
    clientTLS:
      name: db-server
      version: "302"
    pgBouncerSecrets:
      authQuery:
        name: db-pooler
        version: "466"
    serverCA:
      name: db-ca
      version: "298"
    serverTLS: {}
