name: provider
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Provider
  metadata: {name: web}
  spec: {type: generic, address: "http://127.0.0.1:${PORT2}/missing", secretRef: {name: login}}
steps:
- name: ready
  action: created; nothing reconciles it
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {username: flux, password: none}}]
  until: {after: 5s, fields: {'{.metadata.finalizers}': '*'}}
  hooks: {skip: {hold: "only events show whether it works"}}
- name: suspended
  action: suspended
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
---
name: alert
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Alert
  metadata: {name: web}
  spec: {providerRef: {name: web}, eventSources: [{kind: GitRepository, name: web}]}
steps:
- name: ready
  action: created; nothing reconciles it
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {username: flux, password: none}}
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Provider
    metadata: {name: web}
    spec: {type: generic, address: "http://127.0.0.1:${PORT2}/missing", secretRef: {name: login}}
  until: {after: 5s, fields: {'{.metadata.uid}': '*'}}
  hooks: {skip: {hold: "only events show whether it works"}}
- name: suspended
  action: suspended
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
