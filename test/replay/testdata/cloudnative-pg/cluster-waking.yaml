apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  annotations:
    cnpg.io/hibernation: "off"
  creationTimestamp: "2027-01-02T17:52:52Z"
  generation: 1
  managedFields:
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:currentPrimary': {}, 'f:currentPrimaryTimestamp': {}}}
    manager: standin
    operation: Update
    subresource: status
    time: "2027-01-02T17:53:14Z"
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cnpg.io/hibernation': {}}}, 'f:spec': {.: {}, 'f:bootstrap': {.: {}, 'f:initdb': {.: {}, 'f:database': {}, 'f:owner': {}, 'f:secret': {.: {}, 'f:name': {}}}}, 'f:enablePDB': {}, 'f:enableSuperuserAccess': {}, 'f:envFrom': {}, 'f:failoverDelay': {}, 'f:imagePullSecrets': {}, 'f:instances': {}, 'f:logLevel': {}, 'f:maxSyncReplicas': {}, 'f:minSyncReplicas': {}, 'f:postgresGID': {}, 'f:postgresUID': {}, 'f:primaryUpdateMethod': {}, 'f:primaryUpdateStrategy': {}, 'f:replicationSlots': {.: {}, 'f:highAvailability': {.: {}, 'f:enabled': {}, 'f:slotPrefix': {}}, 'f:updateInterval': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:smartShutdownTimeout': {}, 'f:startDelay': {}, 'f:stopDelay': {}, 'f:storage': {.: {}, 'f:resizeInUseVolumes': {}, 'f:size': {}}, 'f:switchoverDelay': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:54:11Z"
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableArchitectures': {}, 'f:certificates': {.: {}, 'f:clientCASecret': {}, 'f:expirations': {.: {}, 'f:db-ca': {}, 'f:db-replication': {}, 'f:db-server': {}}, 'f:replicationTLSSecret': {}, 'f:serverAltDNSNames': {}, 'f:serverCASecret': {}, 'f:serverTLSSecret': {}}, 'f:cloudNativePGCommitHash': {}, 'f:cloudNativePGOperatorHash': {}, 'f:conditions': {}, 'f:configMapResourceVersion': {}, 'f:danglingPVC': {}, 'f:healthyPVC': {}, 'f:image': {}, 'f:instanceNames': {}, 'f:instances': {}, 'f:instancesStatus': {.: {}, 'f:failed': {}}, 'f:managedRolesStatus': {}, 'f:operatorCertificateFingerprint': {}, 'f:pgDataImageInfo': {.: {}, 'f:image': {}, 'f:majorVersion': {}}, 'f:phase': {}, 'f:phaseReason': {}, 'f:poolerIntegrations': {.: {}, 'f:pgBouncerIntegration': {}}, 'f:pvcCount': {}, 'f:readService': {}, 'f:secretsResourceVersion': {.: {}, 'f:applicationSecretVersion': {}, 'f:clientCaSecretVersion': {}, 'f:replicationSecretVersion': {}, 'f:serverCaSecretVersion': {}, 'f:serverSecretVersion': {}}, 'f:selector': {}, 'f:switchReplicaClusterStatus': {}, 'f:targetPrimary': {}, 'f:targetPrimaryTimestamp': {}, 'f:timelineID': {}, 'f:topology': {.: {}, 'f:instances': {.: {}, 'f:db-1': {}}, 'f:nodesUsed': {}, 'f:successfullyExtracted': {}}, 'f:writeService': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:54:12Z"
  name: db
  namespace: cluster
  resourceVersion: "935"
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
status:
  availableArchitectures:
  - goArch: amd64
    hash: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  certificates:
    clientCASecret: db-ca
    expirations:
      db-ca: 2027-04-02 17:47:55 +0000 UTC
      db-replication: 2027-04-02 17:47:56 +0000 UTC
      db-server: 2027-04-02 17:47:56 +0000 UTC
    replicationTLSSecret: db-replication
    serverAltDNSNames:
    - db-rw
    - db-rw.cluster
    - db-rw.cluster.svc
    - db-rw.cluster.svc.cluster.local
    - db-r
    - db-r.cluster
    - db-r.cluster.svc
    - db-r.cluster.svc.cluster.local
    - db-ro
    - db-ro.cluster
    - db-ro.cluster.svc
    - db-ro.cluster.svc.cluster.local
    serverCASecret: db-ca
    serverTLSSecret: db-server
  cloudNativePGCommitHash: none
  cloudNativePGOperatorHash: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  conditions:
  - lastTransitionTime: "2027-01-02T17:53:02Z"
    message: Cluster has been bootstrapped
    reason: BootstrapCompleted
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-02T17:54:07Z"
    message: No instances are present in the cluster to report a system ID.
    reason: NotFound
    status: "False"
    type: ConsistentSystemID
  - lastTransitionTime: "2027-01-02T17:54:12Z"
    message: Cluster Is Not Ready
    reason: ClusterIsNotReady
    status: "False"
    type: Ready
  configMapResourceVersion: {}
  currentPrimary: db-1
  currentPrimaryTimestamp: "2027-01-02T17:53:13.753344Z"
  danglingPVC:
  - db-2
  - db-3
  healthyPVC:
  - db-1
  image: ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie
  instanceNames:
  - db-1
  - db-2
  - db-3
  instances: 3
  instancesStatus:
    failed:
    - db-1
  managedRolesStatus: {}
  operatorCertificateFingerprint: 8dc7070fbc3845c4d17c4b46e1fc767776fbd4ae8b04f4e0cbcde8df146cea7c
  pgDataImageInfo:
    image: ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie
    majorVersion: 18
  phase: Waiting for the instances to become active
  phaseReason: Some instances are not yet active. Please wait.
  poolerIntegrations:
    pgBouncerIntegration: {}
  pvcCount: 3
  readService: db-r
  secretsResourceVersion:
    applicationSecretVersion: "263"
    clientCaSecretVersion: "305"
    replicationSecretVersion: "316"
    serverCaSecretVersion: "305"
    serverSecretVersion: "308"
  selector: cnpg.io/cluster=db,cnpg.io/podRole=instance
  switchReplicaClusterStatus: {}
  targetPrimary: db-1
  targetPrimaryTimestamp: "2027-01-02T17:52:58.194646Z"
  timelineID: 1
  topology:
    instances:
      db-1: {}
    nodesUsed: 1
    successfullyExtracted: true
  writeService: db-rw
