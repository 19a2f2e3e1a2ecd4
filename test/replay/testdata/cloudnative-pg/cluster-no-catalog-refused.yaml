apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T17:52:52Z"
  generation: 1
  managedFields:
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:enablePDB': {}, 'f:enableSuperuserAccess': {}, 'f:failoverDelay': {}, 'f:imageCatalogRef': {}, 'f:instances': {}, 'f:logLevel': {}, 'f:maxSyncReplicas': {}, 'f:minSyncReplicas': {}, 'f:postgresGID': {}, 'f:postgresUID': {}, 'f:primaryUpdateMethod': {}, 'f:primaryUpdateStrategy': {}, 'f:replicationSlots': {.: {}, 'f:highAvailability': {.: {}, 'f:enabled': {}, 'f:slotPrefix': {}}, 'f:updateInterval': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:smartShutdownTimeout': {}, 'f:startDelay': {}, 'f:stopDelay': {}, 'f:storage': {.: {}, 'f:resizeInUseVolumes': {}, 'f:size': {}}, 'f:switchoverDelay': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:51Z"
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:operatorCertificateFingerprint': {}, 'f:phase': {}, 'f:phaseReason': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:55Z"
  name: db
  namespace: cluster-no-catalog
  resourceVersion: "295"
  uid: a8ef85b5-f182-4eaf-83f4-e465b8ccec6c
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
  enablePDB: true
  enableSuperuserAccess: false
  failoverDelay: 0
  imageCatalogRef:
    apiGroup: postgresql.cnpg.io
    kind: ImageCatalog
    major: 17
    name: images
  instances: 1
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
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:52:55Z"
    message: Cluster Is Not Ready
    reason: ClusterIsNotReady
    status: "False"
    type: Ready
  operatorCertificateFingerprint: 8dc7070fbc3845c4d17c4b46e1fc767776fbd4ae8b04f4e0cbcde8df146cea7c
  phase: Cluster has incomplete or invalid image catalog
  phaseReason: catalog ImageCatalog/images not found
