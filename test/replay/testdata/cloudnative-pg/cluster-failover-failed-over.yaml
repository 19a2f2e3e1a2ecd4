apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T18:25:51Z"
  generation: 1
  managedFields:
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:enablePDB': {}, 'f:enableSuperuserAccess': {}, 'f:failoverDelay': {}, 'f:instances': {}, 'f:logLevel': {}, 'f:maxSyncReplicas': {}, 'f:minSyncReplicas': {}, 'f:postgresGID': {}, 'f:postgresUID': {}, 'f:primaryUpdateMethod': {}, 'f:primaryUpdateStrategy': {}, 'f:replicationSlots': {.: {}, 'f:highAvailability': {.: {}, 'f:enabled': {}, 'f:slotPrefix': {}}, 'f:updateInterval': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:smartShutdownTimeout': {}, 'f:startDelay': {}, 'f:stopDelay': {}, 'f:storage': {.: {}, 'f:resizeInUseVolumes': {}, 'f:size': {}}, 'f:switchoverDelay': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:25:51Z"
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:currentPrimary': {}, 'f:currentPrimaryTimestamp': {}}}
    manager: standin
    operation: Update
    subresource: status
    time: "2027-01-02T18:26:20Z"
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableArchitectures': {}, 'f:certificates': {.: {}, 'f:clientCASecret': {}, 'f:expirations': {.: {}, 'f:db-ca': {}, 'f:db-replication': {}, 'f:db-server': {}}, 'f:replicationTLSSecret': {}, 'f:serverAltDNSNames': {}, 'f:serverCASecret': {}, 'f:serverTLSSecret': {}}, 'f:cloudNativePGCommitHash': {}, 'f:cloudNativePGOperatorHash': {}, 'f:conditions': {}, 'f:configMapResourceVersion': {}, 'f:healthyPVC': {}, 'f:image': {}, 'f:instanceNames': {}, 'f:instances': {}, 'f:instancesReportedState': {.: {}, 'f:db-1': {.: {}, 'f:ip': {}, 'f:isPrimary': {}}, 'f:db-2': {.: {}, 'f:ip': {}, 'f:isPrimary': {}, 'f:timeLineID': {}}, 'f:db-3': {.: {}, 'f:ip': {}, 'f:isPrimary': {}, 'f:timeLineID': {}}}, 'f:instancesStatus': {.: {}, 'f:healthy': {}, 'f:replicating': {}}, 'f:managedRolesStatus': {}, 'f:operatorCertificateFingerprint': {}, 'f:pgDataImageInfo': {.: {}, 'f:image': {}, 'f:majorVersion': {}}, 'f:phase': {}, 'f:phaseReason': {}, 'f:poolerIntegrations': {.: {}, 'f:pgBouncerIntegration': {}}, 'f:pvcCount': {}, 'f:readService': {}, 'f:readyInstances': {}, 'f:secretsResourceVersion': {.: {}, 'f:applicationSecretVersion': {}, 'f:clientCaSecretVersion': {}, 'f:replicationSecretVersion': {}, 'f:serverCaSecretVersion': {}, 'f:serverSecretVersion': {}}, 'f:selector': {}, 'f:switchReplicaClusterStatus': {}, 'f:systemID': {}, 'f:targetPrimary': {}, 'f:targetPrimaryTimestamp': {}, 'f:timelineID': {}, 'f:topology': {.: {}, 'f:instances': {.: {}, 'f:db-1': {}, 'f:db-2': {}, 'f:db-3': {}}, 'f:nodesUsed': {}, 'f:successfullyExtracted': {}}, 'f:writeService': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:26:22Z"
  name: db
  namespace: cluster-failover
  resourceVersion: "422"
  uid: 7372293e-84dd-49d0-84b0-d7bd333ab81d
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
  imageName: ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie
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
status:
  availableArchitectures:
  - goArch: amd64
    hash: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  certificates:
    clientCASecret: db-ca
    expirations:
      db-ca: 2027-04-02 18:20:54 +0000 UTC
      db-replication: 2027-04-02 18:20:54 +0000 UTC
      db-server: 2027-04-02 18:20:54 +0000 UTC
    replicationTLSSecret: db-replication
    serverAltDNSNames:
    - db-rw
    - db-rw.cluster-failover
    - db-rw.cluster-failover.svc
    - db-rw.cluster-failover.svc.cluster.local
    - db-r
    - db-r.cluster-failover
    - db-r.cluster-failover.svc
    - db-r.cluster-failover.svc.cluster.local
    - db-ro
    - db-ro.cluster-failover
    - db-ro.cluster-failover.svc
    - db-ro.cluster-failover.svc.cluster.local
    serverCASecret: db-ca
    serverTLSSecret: db-server
  cloudNativePGCommitHash: none
  cloudNativePGOperatorHash: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  conditions:
  - lastTransitionTime: "2027-01-02T18:25:56Z"
    message: Cluster has been bootstrapped
    reason: BootstrapCompleted
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-02T18:25:58Z"
    message: A single, unique system ID was found across reporting instances.
    reason: Unique
    status: "True"
    type: ConsistentSystemID
  - lastTransitionTime: "2027-01-02T18:26:20Z"
    message: Cluster Is Not Ready
    reason: ClusterIsNotReady
    status: "False"
    type: Ready
  configMapResourceVersion: {}
  currentPrimary: db-2
  currentPrimaryTimestamp: "2027-01-02T18:26:20.940207Z"
  healthyPVC:
  - db-1
  - db-2
  - db-3
  image: ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie
  instanceNames:
  - db-1
  - db-2
  - db-3
  instances: 3
  instancesReportedState:
    db-1:
      ip: 127.14.24.24
      isPrimary: false
    db-2:
      ip: 127.216.62.60
      isPrimary: true
      timeLineID: 1
    db-3:
      ip: 127.66.237.233
      isPrimary: false
      timeLineID: 1
  instancesStatus:
    healthy:
    - db-2
    - db-3
    replicating:
    - db-1
  managedRolesStatus: {}
  operatorCertificateFingerprint: 33f12b5bb4688675591f50cd600d4d664d308894f654637905185d5eee1c33f9
  pgDataImageInfo:
    image: ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie
    majorVersion: 18
  phase: Failing over
  phaseReason: Failing over from db-1 to db-2
  poolerIntegrations:
    pgBouncerIntegration: {}
  pvcCount: 3
  readService: db-r
  readyInstances: 2
  secretsResourceVersion:
    applicationSecretVersion: "262"
    clientCaSecretVersion: "259"
    replicationSecretVersion: "261"
    serverCaSecretVersion: "259"
    serverSecretVersion: "260"
  selector: cnpg.io/cluster=db,cnpg.io/podRole=instance
  switchReplicaClusterStatus: {}
  systemID: "1"
  targetPrimary: db-2
  targetPrimaryTimestamp: "2027-01-02T18:26:20.388848Z"
  timelineID: 1
  topology:
    instances:
      db-1: {}
      db-2: {}
      db-3: {}
    nodesUsed: 3
    successfullyExtracted: true
  writeService: db-rw
