name: imagepolicy
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImagePolicy
  metadata: {name: web}
  spec: {imageRepositoryRef: {name: web}, policy: {semver: {range: 1.x}}}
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
  - apiVersion: image.toolkit.fluxcd.io/v1
    kind: ImageRepository
    metadata: {name: web}
    spec: {interval: 1h, image: "127.0.0.1:${PORT2}/private", insecure: true, secretRef: {name: login}}
  response: true
- name: ready
  action: it has chosen a tag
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
  action: resumed; no tag is in its range
  state: Degraded
  lifecycle: Running
  set: {/spec/suspend: false, /spec/policy/semver/range: 2.x}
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
  set: {/spec/suspend: false, /spec/policy/semver/range: 1.x}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
---
name: imagepolicy-waiting
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImagePolicy
  metadata: {name: web}
  spec: {imageRepositoryRef: {name: web}, policy: {semver: {range: 1.x}}}
steps:
- name: no-repository
  action: its ImageRepository does not exist
  state: Degraded
  lifecycle: Pending
  hidden: true
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: for-scan
  action: its ImageRepository is in its first scan
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: image.toolkit.fluxcd.io/v1
    kind: ImageRepository
    metadata: {name: web}
    spec: {interval: 1h, image: "127.0.0.1:${PORT2}/slow", insecure: true}
  until: {after: 5s}
