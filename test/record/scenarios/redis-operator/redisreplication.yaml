name: redisreplication
podSelector: app=cache
object:
  apiVersion: redis.redis.opstreelabs.in/v1beta2
  kind: RedisReplication
  metadata: {name: cache}
  spec:
    clusterSize: 3
    kubernetesConfig: {image: "redis:7", resources: {requests: {cpu: 250m, memory: 128Mi}}, imagePullSecrets: [{name: login}]}
    storage: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
    redisConfig: {additionalRedisConfig: settings}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: starting
  action: the first pod is starting
  state: Progressing
  lifecycle: Pending
  until: {pods: 1, ready: 0}
- name: ready
  action: a master and two replicas
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.masterNode}': "*"}}
  hooks: {keepsPods: true}
- name: replica-crashing
  action: one replica crash-loops
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{name: cache-2, are: crashing}]
  until: {pods: 3, ready: 2, after: 35s}
- name: all-crashing
  action: every pod crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{are: crashing}]
  until: {pods: 3, ready: 0, after: 40s}
- name: repaired
  action: all pods are ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, after: 40s}
- name: skipped
  action: reconciliation is switched off
  state: Suspended
  lifecycle: Suspended
  set: {/metadata/annotations/redisreplication.opstreelabs.in~1skip-reconcile: "true"}
