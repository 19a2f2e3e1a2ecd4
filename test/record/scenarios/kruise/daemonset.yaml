name: daemonset
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
        volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: ready
  action: all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {numberAvailable: 3}}
  hooks: {}
- name: mid-update
  action: first new pod starting
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  kubelet: []
  until: {pods: 3, ready: 2}
- name: paused
  action: paused mid-update
  state: Suspended
  lifecycle: Suspended
  set: {/spec/updateStrategy/rollingUpdate/paused: true}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {observedGeneration: 3}}
- name: broken
  action: unpullable image; update stuck
  state: Degraded
  lifecycle: Running
  hidden: true
  set: {/spec/updateStrategy/rollingUpdate/paused: false, /spec/template/spec/containers/0/image: "web:typo"}
  kubelet: [{image: "web:typo", are: unpullable}, {are: ready}]
  until: {pods: 3, ready: 2}
---
name: daemonset-percent
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {numberAvailable: 3}}
- name: partition-done
  action: partition 50% of 3 nodes reached
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: "50%"}
  until: {pods: 3, ready: 3, status: {observedGeneration: 2}, after: 10s}
---
name: daemonset-v1alpha1
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: web}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
steps:
- name: becoming-ready
  action: 1 of 3 ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 3, ready: 1}
- name: ready
  action: all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {numberAvailable: 3}}
  hooks: {}
- name: partition-done
  action: partition 1 reached
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: 1}
  until: {pods: 3, ready: 3, status: {updatedNumberScheduled: 2}}
- name: paused
  action: paused mid-update
  state: Suspended
  lifecycle: Suspended
  set: {/spec/updateStrategy/rollingUpdate/partition: 0, /spec/updateStrategy/rollingUpdate/paused: true}
  until: {pods: 3, ready: 3, status: {observedGeneration: 3}}
