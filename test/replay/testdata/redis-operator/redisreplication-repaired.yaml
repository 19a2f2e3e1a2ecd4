apiVersion: redis.redis.opstreelabs.in/v1beta2
kind: RedisReplication
metadata:
  creationTimestamp: "2027-01-02T18:02:27Z"
  finalizers:
  - redisReplicationFinalizer
  generation: 2
  managedFields:
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterSize': {}, 'f:kubernetesConfig': {.: {}, 'f:image': {}, 'f:imagePullSecrets': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}, 'f:redisConfig': {.: {}, 'f:additionalRedisConfig': {}}, 'f:storage': {.: {}, 'f:volumeClaimTemplate': {.: {}, 'f:spec': {.: {}, 'f:accessModes': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:storage': {}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:02:26Z"
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"redisReplicationFinalizer"': {}}}, 'f:spec': {'f:kubernetesConfig': {'f:updateStrategy': {}}, 'f:storage': {'f:volumeClaimTemplate': {'f:metadata': {}, 'f:status': {}}, 'f:volumeMount': {}}}}
    manager: operator
    operation: Update
    time: "2027-01-02T18:02:30Z"
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:connectionInfo': {.: {}, 'f:host': {}, 'f:port': {}}, 'f:masterNode': {}}}
    manager: operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:05:09Z"
  name: cache
  namespace: redisreplication
  resourceVersion: "416"
  uid: c27e2d1e-e332-4f9f-8448-36fd88202f50
spec:
  clusterSize: 3
  kubernetesConfig:
    image: redis:7
    imagePullSecrets:
    - name: login
    resources:
      requests:
        cpu: 250m
        memory: 128Mi
    updateStrategy: {}
  redisConfig:
    additionalRedisConfig: settings
  storage:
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
  connectionInfo:
    host: cache-master.redisreplication.svc.cluster.local
    port: 6379
  masterNode: cache-1
