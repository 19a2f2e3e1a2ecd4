name: helmrepository
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata: {name: web}
  spec: {interval: 1h, url: "http://127.0.0.1:${PORT2}/charts/private", secretRef: {name: login}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {username: flux, password: none}}]
  response: true
- name: ready
  action: fetched with a password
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
  action: resumed; the repository does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/suspend: false, /spec/url: "http://127.0.0.1:${PORT2}/charts/missing"}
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
  set: {/spec/suspend: false, /spec/url: "http://127.0.0.1:${PORT2}/charts/private"}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
