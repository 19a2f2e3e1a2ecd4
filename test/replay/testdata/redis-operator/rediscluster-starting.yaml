apiVersion: redis.redis.opstreelabs.in/v1beta2
kind: RedisCluster
metadata:
  creationTimestamp: "2027-01-02T18:02:24Z"
  finalizers:
  - redisClusterFinalizer
  generation: 2
  managedFields:
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterSize': {}, 'f:clusterVersion': {}, 'f:kubernetesConfig': {.: {}, 'f:image': {}, 'f:imagePullSecrets': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}, 'f:port': {}, 'f:redisExporter': {.: {}, 'f:enabled': {}, 'f:image': {}, 'f:port': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}}, 'f:storage': {.: {}, 'f:nodeConfVolume': {}, 'f:volumeClaimTemplate': {.: {}, 'f:spec': {.: {}, 'f:accessModes': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:storage': {}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:02:24Z"
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"redisClusterFinalizer"': {}}}, 'f:spec': {'f:kubernetesConfig': {'f:updateStrategy': {}}, 'f:redisFollower': {}, 'f:redisLeader': {}, 'f:storage': {'f:nodeConfVolumeClaimTemplate': {.: {}, 'f:metadata': {}, 'f:spec': {.: {}, 'f:resources': {}}, 'f:status': {}}, 'f:volumeClaimTemplate': {'f:metadata': {}, 'f:status': {}}, 'f:volumeMount': {}}}}
    manager: operator
    operation: Update
    time: "2027-01-02T18:02:30Z"
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:readyFollowerReplicas': {}, 'f:readyLeaderReplicas': {}, 'f:reason': {}, 'f:state': {}}}
    manager: operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:02:31Z"
  name: cache
  namespace: rediscluster
  resourceVersion: "245"
  uid: 5f86f876-1efc-49b6-afa2-0f457d1aebb4
spec:
  clusterSize: 3
  clusterVersion: v6
  kubernetesConfig:
    image: redis:7
    imagePullSecrets:
    - name: login
    resources:
      requests:
        cpu: 250m
        memory: 128Mi
    updateStrategy: {}
  port: 6379
  redisExporter:
    enabled: true
    image: exporter:1
    port: 9121
    resources:
      requests:
        cpu: 50m
  redisFollower: {}
  redisLeader: {}
  storage:
    nodeConfVolume: false
    nodeConfVolumeClaimTemplate:
      metadata: {}
      spec:
        resources: {}
      status: {}
    volumeClaimTemplate:
      metadata: {}
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
      status: {}
    volumeMount: {}
status:
  readyFollowerReplicas: 0
  readyLeaderReplicas: 0
  reason: RedisCluster is initializing leaders
  state: Initializing
