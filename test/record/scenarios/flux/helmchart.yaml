name: helmchart
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmChart
  metadata: {name: web}
  spec: {interval: 1h, chart: web, version: 1.0.0, sourceRef: {kind: HelmRepository, name: web}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {username: flux, password: none}}
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: {name: web}
    spec: {interval: 1h, url: "http://127.0.0.1:${PORT2}/charts/private", secretRef: {name: login}}
  response: true
- name: ready
  action: pulled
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
  action: resumed; the version does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/suspend: false, /spec/version: 2.0.0}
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
  set: {/spec/suspend: false, /spec/version: 1.0.0}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
