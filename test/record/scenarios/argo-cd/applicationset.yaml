name: applicationset
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: web}
  spec:
    generators: [{list: {elements: [{path: v1}]}}]
    template:
      metadata: {name: web}
      spec:
        project: default
        source: {repoURL: "http://127.0.0.1:${PORT2}/git/public", path: "{{path}}", targetRevision: main}
        destination: {server: "https://kubernetes.default.svc", namespace: applicationset}
        syncPolicy: {automated: {prune: true}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: ready
  action: its Application is written, and its pods are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="ResourcesUpToDate")].status}': "True"}}
  hooks: {}
- name: duplicate
  action: two elements give one name
  state: Degraded
  lifecycle: Running
  set: {/spec/generators/0/list/elements: [{path: v1}, {path: v2}]}
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="ErrorOccurred")].status}': "True"}}
- name: repaired
  action: one element again
  state: Healthy
  lifecycle: Running
  set: {/spec/generators/0/list/elements: [{path: v1}]}
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="ErrorOccurred")].status}': "False"}}
---
name: applicationset-git
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: web}
  spec:
    generators: [{git: {repoURL: "http://127.0.0.1:${PORT2}/git/missing", revision: main, directories: [{path: v1}]}}]
    template:
      metadata: {name: web}
      spec:
        project: default
        source: {repoURL: "http://127.0.0.1:${PORT2}/git/public", path: "{{path}}", targetRevision: main}
        destination: {server: "https://kubernetes.default.svc", namespace: applicationset-git}
        syncPolicy: {automated: {prune: true}}
steps:
- name: no-repository
  action: its generator's repository does not exist
  state: Degraded
  lifecycle: Pending
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[?(@.type=="ErrorOccurred")].status}': "True"}}
- name: repaired
  action: a repository that exists
  state: Healthy
  lifecycle: Running
  set: {/spec/generators/0/git/repoURL: "http://127.0.0.1:${PORT2}/git/public"}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="ResourcesUpToDate")].status}': "True"}}
---
name: applicationset-empty
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: web}
  spec:
    generators: [{list: {elements: []}}]
    template:
      metadata: {name: web}
      spec:
        project: default
        source: {repoURL: "http://127.0.0.1:${PORT2}/git/public", path: "{{path}}", targetRevision: main}
        destination: {server: "https://kubernetes.default.svc", namespace: applicationset-empty}
        syncPolicy: {automated: {prune: true}}
steps:
- name: settled
  action: its generator gives nothing
  state: Healthy
  lifecycle: Running
  until: {pods: 0, ready: 0, after: 10s}
