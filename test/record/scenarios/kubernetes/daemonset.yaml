name: daemonset-rolling
podSelector: app=web
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web}
  spec:
    updateStrategy: {type: RollingUpdate}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}
steps:
- name: becoming-ready
  action: 1 of 3 pods ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 3, ready: 1}
- name: ready
  action: all pods ready
  state: Healthy
  lifecycle: Running
  kubelet: [{image: "web:1", are: ready}]
  until: {pods: 3, ready: 3, status: {observedGeneration: 1, updatedNumberScheduled: 3, numberAvailable: 3}}
  hooks: {}
- name: mid-update
  action: new image, first new pod starting
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 3, ready: 2}
- name: last-pod
  action: all pods are new, and the last is starting
  state: Progressing
  lifecycle: Running
  kubelet: [{image: "web:2", limit: 2, are: ready}]
  until: {pods: 3, ready: 2, fields: {'{.status.updatedNumberScheduled}': "3"}}
- name: updated
  action: update finished
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {observedGeneration: 2, updatedNumberScheduled: 3, numberAvailable: 3}}
- name: ondelete
  action: OnDelete with a new image
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:3", /spec/updateStrategy: {type: OnDelete}}
  until: {pods: 3, ready: 3, status: {observedGeneration: 3, updatedNumberScheduled: 0, numberAvailable: 3}}
