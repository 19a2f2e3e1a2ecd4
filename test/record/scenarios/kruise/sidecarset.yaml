name: sidecarset
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: sidecarset}
  spec: {selector: {matchLabels: {sidecar: sidecarset}}, containers: [{name: proxy, image: "proxy:1"}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: unused
  action: no pod matches
  state: Healthy
  lifecycle: Running
  until: {status: {observedGeneration: 1}}
  hooks: {}
- name: starting
  action: injected into 3 pods, of which 1 is ready
  state: Progressing
  lifecycle: Running
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, sidecar: sidecarset}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
  kubelet: [{limit: 1, are: ready}]
  until: {status: {matchedPods: 3, readyPods: 1}}
- name: ready
  action: all 3 pods are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {status: {readyPods: 3}}
- name: paused
  action: a new image while the update is paused
  state: Suspended
  lifecycle: Suspended
  set: {/spec/containers/0/image: "proxy:2", /spec/updateStrategy/paused: true}
  until: {status: {observedGeneration: 2, updatedPods: 0}}
- name: partition-done
  action: partition 2 reached
  state: Healthy
  lifecycle: Running
  set: {/spec/updateStrategy/paused: false, /spec/updateStrategy/partition: 2}
  until: {status: {updatedReadyPods: 1}}
- name: crashing
  action: every pod crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{are: crashing}]
  until: {status: {readyPods: 0}}
- name: paused-crashing
  action: paused while every pod crash-loops
  state: Degraded
  lifecycle: Suspended
  set: {/spec/updateStrategy/paused: true}
  until: {status: {observedGeneration: 4}}
---
name: sidecarset-v1alpha1
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: SidecarSet
  metadata: {name: sidecarset-v1alpha1}
  spec: {selector: {matchLabels: {sidecar: sidecarset-v1alpha1}}, containers: [{name: proxy, image: "proxy:1"}]}
steps:
- until: {status: {observedGeneration: 1}}
- name: ready
  action: injected into 3 pods, all ready
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, sidecar: sidecarset-v1alpha1}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
  kubelet: [{are: ready}]
  until: {status: {readyPods: 3}}
