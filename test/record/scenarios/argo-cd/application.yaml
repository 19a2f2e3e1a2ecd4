name: application
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: web}
  spec:
    project: default
    source: {repoURL: "http://127.0.0.1:${PORT2}/git/public", path: v1, targetRevision: main, directory: {recurse: false}}
    destination: {server: "https://kubernetes.default.svc", namespace: application}
    syncPolicy: {automated: {prune: true}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: starting
  action: synced; its pods are starting
  state: Progressing
  lifecycle: Running
  until: {pods: 2, ready: 0, fields: {'{.status.health.status}': Progressing, '{.status.operationState.phase}': Succeeded}}
- name: ready
  action: synced, and its pods are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until:
    pods: 2
    ready: 2
    fields: {'{.status.health.status}': Healthy, '{.status.sync.status}': Synced, '{.status.operationState.phase}': Succeeded}
  hooks: {}
- name: mid-update
  action: a new path is synced; the new pod cannot be pulled yet
  state: Progressing
  lifecycle: Running
  set: {/spec/source/path: typo}
  kubelet: [{image: "web:typo", are: unpullable}, {are: ready}]
  until: {pods: 3, ready: 2, fields: {'{.status.health.status}': Progressing}}
- name: deadline
  action: the Deployment is past its progress deadline
  state: Degraded
  lifecycle: Running
  kubectl: [[patch, deployment, web, "--type=merge", "--patch", '{"spec": {"progressDeadlineSeconds": 1}}']]
  until: {pods: 3, ready: 2, fields: {'{.status.health.status}': Degraded}}
- name: repaired
  action: a good path
  state: Healthy
  lifecycle: Running
  kubectl: [[patch, deployment, web, "--type=merge", "--patch", '{"spec": {"progressDeadlineSeconds": 600}}']]
  set: {/spec/source/path: v2}
  until:
    pods: 2
    ready: 2
    fields: {'{.status.health.status}': Healthy, '{.status.sync.status}': Synced, '{.status.operationState.phase}': Succeeded}
- name: bad-path
  action: the path does not exist; the old pods serve
  state: Degraded
  lifecycle: Running
  set: {/spec/source/path: none}
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[0].type}': ComparisonError}}
---
name: application-manual
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: web}
  spec:
    project: default
    source: {repoURL: "http://127.0.0.1:${PORT2}/git/public", path: v1, targetRevision: main}
    destination: {server: "https://kubernetes.default.svc", namespace: application-manual}
steps:
- name: unsynced
  action: no automated sync, and nobody has synced it
  state: Progressing
  lifecycle: Pending
  until: {pods: 0, ready: 0, fields: {'{.status.sync.status}': OutOfSync}}
- name: synced
  action: synced by hand; its pods are ready
  state: Healthy
  lifecycle: Running
  set: {/operation: {sync: {}}}
  kubelet: [{are: ready}]
  until:
    pods: 2
    ready: 2
    fields: {'{.status.health.status}': Healthy, '{.status.sync.status}': Synced, '{.status.operationState.phase}': Succeeded}
- name: behind
  action: a new path, which nobody has synced; the old pods serve
  state: Healthy
  lifecycle: Running
  hidden: true
  set: {/spec/source/path: v2}
  until: {pods: 2, ready: 2, fields: {'{.status.sync.status}': OutOfSync}}
---
name: application-no-project
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: web}
  spec:
    project: none
    source: {repoURL: "http://127.0.0.1:${PORT2}/git/public", path: v1, targetRevision: main}
    destination: {server: "https://kubernetes.default.svc", namespace: application-no-project}
steps:
- name: refused
  action: its AppProject does not exist
  state: Degraded
  lifecycle: Pending
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[0].type}': InvalidSpecError}}
---
name: application-unsyncable
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: web}
  spec:
    project: default
    source: {repoURL: "http://127.0.0.1:${PORT2}/git/public", path: v1, targetRevision: main}
    destination: {server: "https://kubernetes.default.svc", namespace: none}
    syncPolicy: {automated: {prune: true}, retry: {limit: 1, backoff: {duration: 20s}}}
steps:
- name: retrying
  action: its namespace does not exist; the first sync failed and will be retried
  state: Degraded
  lifecycle: Running
  until: {pods: 0, ready: 0, fields: {'{.status.operationState.retryCount}': "1"}}
- name: failed
  action: the retries are used up
  state: Degraded
  lifecycle: Running
  until: {pods: 0, ready: 0, fields: {'{.status.operationState.phase}': Failed}}
