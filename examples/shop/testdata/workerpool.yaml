name: counts workers and what each requests
operation: InterpretReplica
observedObj:
  apiVersion: shop.example.com/v1
  kind: WorkerPool
  spec:
    workers: 4
    template:
      spec:
        containers:
        - resources:
            requests: {cpu: 500m}
output:
  replica: 4
  requires:
    resourceRequest: {cpu: 500m}
---
name: resizes
operation: ReviseReplica
desiredObj: {apiVersion: shop.example.com/v1, kind: WorkerPool, spec: {workers: 4}}
inputReplicas: 1
output:
  revised: {apiVersion: shop.example.com/v1, kind: WorkerPool, spec: {workers: 1}}
---
name: keeps the member's shard
operation: Retain
desiredObj: {apiVersion: shop.example.com/v1, kind: WorkerPool, spec: {workers: 5}}
observedObj: {apiVersion: shop.example.com/v1, kind: WorkerPool, spec: {workers: 4, shard: 7}}
output:
  retained: {apiVersion: shop.example.com/v1, kind: WorkerPool, spec: {workers: 5, shard: 7}}
---
name: adds up ready workers, also while a member has not reported
operation: AggregateStatus
desiredObj: {apiVersion: shop.example.com/v1, kind: WorkerPool}
statusItems:
- {clusterName: east, status: {readyWorkers: 3}}
- {clusterName: north}
- {clusterName: west, status: {readyWorkers: 1}}
output:
  aggregatedStatus: {apiVersion: shop.example.com/v1, kind: WorkerPool, status: {readyWorkers: 4}}
---
name: is healthy with every worker ready
operation: InterpretHealth
observedObj: {apiVersion: shop.example.com/v1, kind: WorkerPool, spec: {workers: 4}, status: {readyWorkers: 4}}
output:
  healthy: true
---
name: is not healthy before it has a status
operation: InterpretHealth
observedObj: {apiVersion: shop.example.com/v1, kind: WorkerPool, spec: {workers: 4}}
output:
  healthy: false
  state: Progressing
  message: 0 of 4 workers are ready
---
name: needs its queue's Secret and what its pods mount
operation: InterpretDependency
desiredObj:
  apiVersion: shop.example.com/v1
  kind: WorkerPool
  metadata: {name: orders, namespace: shop}
  spec:
    queueSecret: queue-token
    template:
      spec:
        volumes:
        - {name: rules, configMap: {name: tax-rules}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: tax-rules}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: queue-token}
