name: kustomization-waiting
podSelector: app=web
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web}
  spec:
    interval: 1h
    sourceRef: {kind: GitRepository, name: web}
    path: v1
    prune: true
    wait: true
    timeout: 30s
    targetNamespace: kustomization-waiting
steps:
- name: for-source
  action: created together with its GitRepository, which has no artifact yet
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: web}
    spec: {interval: 1h, url: "http://127.0.0.1:${PORT2}/git/slow", ref: {branch: main}}
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[?(@.type=="Ready")].reason}': ArtifactFailed}}
---
name: kustomization
podSelector: app=web
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web}
  spec:
    interval: 1h
    sourceRef: {kind: GitRepository, name: web}
    path: v1
    prune: true
    wait: true
    timeout: 30s
    targetNamespace: kustomization
    postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}]}
steps:
- name: becoming-ready
  action: applied; health checks wait for pods
  state: Progressing
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {username: flux, password: none}}
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: web}
    spec: {interval: 1h, url: "http://127.0.0.1:${PORT2}/git/private", ref: {branch: main}, secretRef: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  until: {pods: 2, ready: 0}
- kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {keepsPods: true}
- name: mid-update
  action: applied; health checks wait
  state: Progressing
  lifecycle: Running
  set: {/spec/path: typo}
  kubelet: [{image: "web:typo", are: unpullable}, {are: ready}]
  until: {pods: 3, ready: 2}
- name: health-failed
  action: unpullable image; health check timed out
  state: Degraded
  lifecycle: Running
  until: {pods: 3, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: bad-path
  action: path does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/path: none}
  until: {pods: 3, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].reason}': ArtifactFailed}}
- name: repaired
  action: good again
  state: Healthy
  lifecycle: Running
  set: {/spec/path: v2}
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
- name: suspended
  action: suspended in the member
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
- name: resumed
  action: "suspend: false"
  state: Healthy
  lifecycle: Running
  set: {/spec/suspend: false}
  until: {pods: 2, ready: 2, status: {observedGeneration: 6}, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
