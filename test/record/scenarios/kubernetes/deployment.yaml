name: deployment-rolling
podSelector: app=web
object:
  apiVersion: apps/v1
  kind: Deployment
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
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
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
  until: {pods: 3, ready: 3, status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3}}
  hooks: {}
- name: mid-update
  action: new image, first new pod starting
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 4, ready: 3}
- name: updated
  action: update finished
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3}}
- name: paused
  action: paused after the update
  state: Suspended
  lifecycle: Running
  set: {/spec/paused: true}
- name: scaled
  action: resumed and scaled to 4
  state: Healthy
  lifecycle: Running
  set: {/spec/paused: null, /spec/replicas: 4}
  until: {pods: 4, ready: 4, status: {observedGeneration: 4, replicas: 4, updatedReplicas: 4, availableReplicas: 4}}
- name: zero
  action: scaled to 0
  state: Healthy
  lifecycle: Running
  set: {/spec/replicas: 0}
  until: {pods: 0, status: {observedGeneration: 5, replicas: 0, updatedReplicas: 0, availableReplicas: 0}}
---
name: deployment-one-pod
podSelector: app=web
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}
steps:
- name: ready
  action: its pod is ready
  state: Healthy
  lifecycle: Running
  kubelet: [{image: "web:1", are: ready}, {image: missing, are: unpullable}]
  until: {pods: 1, ready: 1, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}}
- name: mid-update
  action: unpullable image; the old pod serves
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: missing}
  until: {pods: 2, ready: 1}
- name: deadline
  action: past progressDeadlineSeconds
  state: Degraded
  lifecycle: Running
  set: {/spec/progressDeadlineSeconds: 2}
  until: {fields: {'{.status.conditions[?(@.type=="Progressing")].status}': "False"}}
- name: repaired
  action: good image again
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:1", /spec/progressDeadlineSeconds: 600}
  until: {pods: 1, ready: 1, status: {observedGeneration: 4, replicas: 1, updatedReplicas: 1, availableReplicas: 1}}
---
name: deployment-recreate
podSelector: app=web
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    strategy: {type: Recreate}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}
steps:
- name: ready
  action: all pods ready
  state: Healthy
  lifecycle: Running
  kubelet: [{image: "web:1", are: ready}]
  until: {pods: 2, ready: 2, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}}
- name: mid-update
  action: new image; the old pods are gone and the new ones starting
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 2, ready: 0}
- name: updated
  action: update finished
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2}}
