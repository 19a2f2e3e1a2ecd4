name: broadcastjob
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: starting
  action: 3 pods not started
  state: Progressing
  lifecycle: Pending
  until: {pods: 3, ready: 0}
---
name: broadcastjob-limited
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
        volumes: [{name: settings, configMap: {name: settings}}]
    parallelism: 2
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, status: {active: 2}}
  hooks: {keepsPods: true}
---
name: broadcastjob-serial
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    parallelism: 1
steps:
- name: running
  action: parallelism 1
  state: Progressing
  lifecycle: Running
  until: {pods: 1, ready: 0}
- name: failed
  action: a pod failed, FailFast
  state: Degraded
  lifecycle: Failed
  kubelet: [{are: failed}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': failed}}
---
name: broadcastjob-continue
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    failurePolicy: {type: Continue}
steps:
- name: finished
  action: 1 failed, 2 succeeded
  state: Degraded
  lifecycle: Succeeded
  kubelet: [{limit: 1, are: failed}, {are: succeeded}]
  until: {pods: 0, ready: 0, status: {failed: 1, succeeded: 2}}
---
name: broadcastjob-pause-policy
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    parallelism: 1
    failurePolicy: {type: Pause}
steps:
- name: paused
  action: a pod failed; the policy Pause stopped the job
  state: Suspended
  lifecycle: Suspended
  kubelet: [{are: failed}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': paused}}
---
name: broadcastjob-deadline
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    completionPolicy: {type: Always, activeDeadlineSeconds: 5}
steps:
- kubelet: [{are: ready}]
  until: {after: 6s}
- name: failed
  action: past activeDeadlineSeconds
  state: Degraded
  lifecycle: Failed
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': failed}}
---
name: broadcastjob-never
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    completionPolicy: {type: Never}
steps:
- name: all-done
  action: "completionPolicy Never: every node is done; waits for new nodes"
  state: Healthy
  lifecycle: Running
  hidden: true
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, status: {succeeded: 3}}
---
name: broadcastjob-no-nodes
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec:
        restartPolicy: Never
        nodeSelector: {zone: none}
        containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
steps:
- name: waiting
  action: no node matches
  state: Progressing
  lifecycle: Pending
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': "*"}}
---
name: broadcastjob-v1alpha1
podSelector: broadcastjob-name=work
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata: {name: work}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
steps:
- name: completed
  action: all succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': completed}}
  hooks: {skip: {replicas: it has finished}}
