name: imageupdateautomation
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageUpdateAutomation
  metadata: {name: web}
  spec:
    interval: 1h
    sourceRef: {kind: GitRepository, name: web}
    git: {commit: {author: {name: flux, email: "flux@example.com"}}}
    update: {path: automated}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: git-login}, stringData: {username: flux, password: none}}
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: web}
    spec:
      interval: 1h
      url: "http://127.0.0.1:${PORT2}/git/private-automated"
      ref: {branch: main}
      secretRef: {name: git-login}
  - apiVersion: v1
    kind: Secret
    metadata: {name: login}
    type: kubernetes.io/dockerconfigjson
    stringData: {".dockerconfigjson": '{"auths": {"127.0.0.1:${PORT2}": {"username": "flux", "password": "none"}}}'}
  - apiVersion: image.toolkit.fluxcd.io/v1
    kind: ImageRepository
    metadata: {name: web}
    spec: {interval: 1h, image: "127.0.0.1:${PORT2}/private", insecure: true, secretRef: {name: login}}
  - apiVersion: image.toolkit.fluxcd.io/v1
    kind: ImagePolicy
    metadata: {name: web}
    spec: {imageRepositoryRef: {name: web}, policy: {semver: {range: 1.x}}}
  response: true
- name: ready
  action: it has pushed the chosen tag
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
  action: resumed; the branch does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/suspend: false, /spec/git/checkout: {ref: {branch: none}}}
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
  set: {/spec/suspend: false, /spec/git/checkout: {ref: {branch: main}}}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
---
name: imageupdateautomation-lone
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageUpdateAutomation
  metadata: {name: web}
  spec:
    interval: 1h
    sourceRef: {kind: GitRepository, name: web}
    git: {commit: {author: {name: flux, email: "flux@example.com"}}}
    update: {path: automated}
steps:
- name: no-source
  action: its GitRepository does not exist
  state: Degraded
  lifecycle: Pending
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
