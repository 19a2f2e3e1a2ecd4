name: statefulset-rolling
podSelector: app=web
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web}
  spec:
    replicas: 3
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
  until: {pods: 2, ready: 1}
- name: ready
  action: all pods ready
  state: Healthy
  lifecycle: Running
  kubelet: [{image: "web:1", are: ready}]
  until: {pods: 3, ready: 3, status: {observedGeneration: 1, updatedReplicas: 3, availableReplicas: 3}}
  hooks: {}
- name: partition-starting
  action: new image with partition 2; its one new pod is starting
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: 2}
  until: {pods: 3, ready: 2}
- name: partition-done
  action: partition 2 reached
  state: Healthy
  lifecycle: Running
  kubelet: [{name: web-2, are: ready}]
  until: {pods: 3, ready: 3, status: {observedGeneration: 2, updatedReplicas: 1, availableReplicas: 3}}
- name: mid-update
  action: partition lowered to 0; the second new pod is starting
  state: Progressing
  lifecycle: Running
  set: {/spec/updateStrategy/rollingUpdate/partition: 0}
  until: {pods: 3, ready: 2}
- name: updated
  action: update finished
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {observedGeneration: 3, updatedReplicas: 3, availableReplicas: 3}}
- name: partition-above
  action: new image with a partition above the replicas
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:3", /spec/updateStrategy/rollingUpdate/partition: 5}
  until: {pods: 3, ready: 3, status: {observedGeneration: 4, updatedReplicas: 0, availableReplicas: 3}}
---
name: statefulset-ordinals
podSelector: app=web
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web}
  spec:
    replicas: 3
    ordinals: {start: 5}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3}
- name: partition-done
  action: ordinals start at 5; new image, and partition 2 reached
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: 2}
  until: {pods: 3, ready: 3, status: {observedGeneration: 2, updatedReplicas: 1, availableReplicas: 3}}
