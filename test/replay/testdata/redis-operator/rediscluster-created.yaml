apiVersion: redis.redis.opstreelabs.in/v1beta2
kind: RedisCluster
metadata:
  creationTimestamp: "2027-01-02T18:02:24Z"
  generation: 1
  managedFields:
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:clusterSize': {}, 'f:clusterVersion': {}, 'f:kubernetesConfig': {.: {}, 'f:image': {}, 'f:imagePullSecrets': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}, 'f:port': {}, 'f:redisExporter': {.: {}, 'f:enabled': {}, 'f:image': {}, 'f:port': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}}, 'f:storage': {.: {}, 'f:nodeConfVolume': {}, 'f:volumeClaimTemplate': {.: {}, 'f:spec': {.: {}, 'f:accessModes': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:storage': {}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:02:24Z"
  name: cache
  namespace: rediscluster
  resourceVersion: "239"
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
  port: 6379
  redisExporter:
    enabled: true
    image: exporter:1
    port: 9121
    resources:
      requests:
        cpu: 50m
  storage:
    nodeConfVolume: false
    volumeClaimTemplate:
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
