name: a Database that could not be applied is not healthy
operation: InterpretHealth
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  metadata: {name: app, namespace: shop, generation: 1}
  spec:
    name: app
    owner: app
    cluster: {name: db}
  status: {applied: false, message: the owner does not exist}
output: {healthy: false}
---
name: Ready with the reason WithinTimeout is healthy
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: WithinTimeout}
output: {healthy: true, state: Healthy}
---
name: what was applied is healthy
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop}
  status: {applied: true}
output: {healthy: true, state: Healthy}
---
name: a flag of failure is a fault
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop}
  status: {failed: true}
output: {healthy: false, state: Degraded}
---
name: a flag does not outweigh a phase
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop}
  status: {phase: Ready, synced: false}
output: {healthy: true, state: Healthy}
---
name: a fault that is over is none
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: 'True', reason: RecoveredFromFailure}]}
output: {healthy: true, state: Healthy}
---
name: a job that ended in time has succeeded
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Backup
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Complete, status: 'True', reason: CompletedBeforeTimeout}]}
output: {healthy: true, state: Healthy}
---
name: what was not ready in time has failed
operation: InterpretHealth
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: 'False', reason: NotReadyWithinTimeout}]}
output: {healthy: false, state: Degraded}
