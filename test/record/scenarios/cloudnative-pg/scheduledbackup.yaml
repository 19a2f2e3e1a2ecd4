name: scheduledbackup
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: nightly}
  spec: {cluster: {name: db}, schedule: "*/20 * * * * *"}
steps:
- name: created
  action: created; the create response
  state: Healthy
  lifecycle: Running
  hidden: true
  apply:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: db}
    spec: {instances: 1, storage: {size: 1Gi}, resources: {requests: {cpu: 250m, memory: 128Mi}}}
  response: true
- name: scheduled
  action: it has created a Backup
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.lastScheduleTime}': "*"}, after: 20s}
  hooks: {given: [Cluster]}
- name: suspended
  action: suspended
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
