name: receiver
object:
  apiVersion: notification.toolkit.fluxcd.io/v1
  kind: Receiver
  metadata: {name: web}
  spec: {type: generic, secretRef: {name: token}, resources: [{kind: GitRepository, name: web}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {token: none}}]
  response: true
- name: ready
  action: its path is served
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
- name: suspended
  action: suspended
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
- name: broken
  action: resumed; its Secret does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/suspend: false, /spec/secretRef/name: none}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: suspended-broken
  action: suspended while it fails
  state: Degraded
  lifecycle: Suspended
  set: {/spec/suspend: true}
- name: repaired
  action: good again, and resumed
  state: Healthy
  lifecycle: Running
  set: {/spec/suspend: false, /spec/secretRef/name: token}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
