name: imagerepository
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageRepository
  metadata: {name: web}
  spec: {interval: 1h, image: "127.0.0.1:${PORT2}/private", insecure: true, secretRef: {name: login}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: v1
    kind: Secret
    metadata: {name: login}
    type: kubernetes.io/dockerconfigjson
    stringData: {".dockerconfigjson": '{"auths": {"127.0.0.1:${PORT2}": {"username": "flux", "password": "none"}}}'}
  response: true
- name: ready
  action: scanned with a password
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
  set: {/spec/suspend: false, /spec/image: "127.0.0.1:${PORT2}/missing"}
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
  set: {/spec/suspend: false, /spec/image: "127.0.0.1:${PORT2}/private"}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
---
name: imagerepository-invalid
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageRepository
  metadata: {name: web}
  spec: {interval: 1h, image: "127.0.0.1:${PORT2}/web:1", insecure: true}
steps:
- name: stalled
  action: the image has a tag, which the controller refuses
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Stalled")].status}': "True"}}
