apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T17:52:52Z"
  generation: 1
  managedFields:
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:bootstrap': {.: {}, 'f:initdb': {.: {}, 'f:database': {}, 'f:owner': {}, 'f:secret': {.: {}, 'f:name': {}}}}, 'f:enablePDB': {}, 'f:enableSuperuserAccess': {}, 'f:envFrom': {}, 'f:failoverDelay': {}, 'f:imagePullSecrets': {}, 'f:instances': {}, 'f:logLevel': {}, 'f:maxSyncReplicas': {}, 'f:minSyncReplicas': {}, 'f:postgresGID': {}, 'f:postgresUID': {}, 'f:primaryUpdateMethod': {}, 'f:primaryUpdateStrategy': {}, 'f:replicationSlots': {.: {}, 'f:highAvailability': {.: {}, 'f:enabled': {}, 'f:slotPrefix': {}}, 'f:updateInterval': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:smartShutdownTimeout': {}, 'f:startDelay': {}, 'f:stopDelay': {}, 'f:storage': {.: {}, 'f:resizeInUseVolumes': {}, 'f:size': {}}, 'f:switchoverDelay': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:52Z"
  name: db
  namespace: cluster
  resourceVersion: "279"
  uid: 194a03ca-d328-4300-b067-97d9c222d096
spec:
  affinity:
    podAntiAffinityType: preferred
  bootstrap:
    initdb:
      database: app
      encoding: UTF8
      localeCType: C
      localeCollate: C
      owner: app
      secret:
        name: login
  enablePDB: true
  enableSuperuserAccess: false
  envFrom:
  - configMapRef:
      name: settings
  failoverDelay: 0
  imageName: ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie
  imagePullSecrets:
  - name: registry
  instances: 3
  logLevel: info
  maxSyncReplicas: 0
  minSyncReplicas: 0
  monitoring:
    disableDefaultQueries: false
    enablePodMonitor: false
  postgresGID: 26
  postgresUID: 26
  postgresql:
    parameters:
      archive_mode: "on"
      archive_timeout: 5min
      dynamic_shared_memory_type: posix
      full_page_writes: "on"
      log_destination: csvlog
      log_directory: /controller/log
      log_filename: postgres
      log_rotation_age: "0"
      log_rotation_size: "0"
      log_truncate_on_rotation: "false"
      logging_collector: "on"
      max_parallel_workers: "32"
      max_replication_slots: "32"
      max_worker_processes: "32"
      shared_memory_type: mmap
      shared_preload_libraries: ""
      ssl_max_protocol_version: TLSv1.3
      ssl_min_protocol_version: TLSv1.3
      wal_keep_size: 512MB
      wal_level: logical
      wal_log_hints: "on"
      wal_receiver_timeout: 5s
      wal_sender_timeout: 5s
    syncReplicaElectionConstraint:
      enabled: false
  primaryUpdateMethod: restart
  primaryUpdateStrategy: unsupervised
  probes:
    liveness:
      isolationCheck:
        connectionTimeout: 1000
        enabled: true
        requestTimeout: 1000
  replicationSlots:
    highAvailability:
      enabled: true
      slotPrefix: _cnpg_
    synchronizeReplicas:
      enabled: true
    updateInterval: 30
  resources:
    requests:
      cpu: 250m
      memory: 128Mi
  smartShutdownTimeout: 180
  startDelay: 3600
  stopDelay: 1800
  storage:
    resizeInUseVolumes: true
    size: 1Gi
  switchoverDelay: 3600
