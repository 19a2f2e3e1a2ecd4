name: rediscluster
podSelector: "app in (cache-leader,cache-follower)"
object:
  apiVersion: redis.redis.opstreelabs.in/v1beta2
  kind: RedisCluster
  metadata: {name: cache}
  spec:
    clusterSize: 3
    kubernetesConfig: {image: "redis:7", resources: {requests: {cpu: 250m, memory: 128Mi}}, imagePullSecrets: [{name: login}]}
    storage: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
    clusterVersion: v6
    redisExporter: {enabled: true, image: "exporter:1", resources: {requests: {cpu: 50m}}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  response: true
- name: starting
  action: the first leader is starting
  state: Progressing
  lifecycle: Pending
  until: {pods: 1, ready: 0, fields: {'{.status.state}': Initializing}}
- name: ready
  action: three leaders and three followers form a cluster
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 6, ready: 6, fields: {'{.status.state}': Ready}}
  hooks: {keepsPods: true}
- name: follower-crashing
  action: one follower crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{name: follower-2, are: crashing}]
  until: {pods: 6, ready: 5, after: 15s}
- name: repaired
  action: all pods are ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 6, ready: 6, fields: {'{.status.state}': Ready}}
- name: skipped
  action: reconciliation is switched off
  state: Suspended
  lifecycle: Suspended
  set: {/metadata/annotations/rediscluster.opstreelabs.in~1skip-reconcile: "true"}
