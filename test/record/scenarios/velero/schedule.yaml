name: schedule
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: nightly}
  spec:
    schedule: "@every 10s"
    template: {storageLocation: store, includedResources: [configmaps], includedNamespaces: [kube-public]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: enabled
  action: it is valid
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.phase}': Enabled}}
  hooks: {}
- name: paused
  action: paused
  state: Suspended
  lifecycle: Suspended
  set: {/spec/paused: true}
- name: invalid
  action: resumed with a schedule that cannot be read
  state: Degraded
  lifecycle: Running
  set: {/spec/paused: false, /spec/schedule: never}
  until: {fields: {'{.status.phase}': FailedValidation}}
- name: paused-invalid
  action: paused while it is invalid
  state: Degraded
  lifecycle: Suspended
  set: {/spec/paused: true}
- name: repaired
  action: resumed with a daily schedule
  state: Healthy
  lifecycle: Running
  set: {/spec/paused: false, /spec/schedule: "@daily"}
  until: {fields: {'{.status.phase}': Enabled}}
