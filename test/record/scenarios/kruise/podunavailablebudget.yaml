name: podunavailablebudget
object:
  apiVersion: policy.kruise.io/v1beta1
  kind: PodUnavailableBudget
  metadata: {name: web}
  spec: {targetRef: {apiVersion: apps.kruise.io/v1beta1, kind: CloneSet, name: web}, maxUnavailable: 3}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    metadata: {name: web}
    spec:
      replicas: 6
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
  response: true
- name: ready
  action: all 6 pods are available
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {status: {currentAvailable: 6, unavailableAllowed: 3}}
  hooks: {given: [CloneSet]}
- name: used-up
  action: 3 pods crash-loop, which is all that it allows
  state: Healthy
  lifecycle: Running
  kubelet: [{limit: 3, are: crashing}]
  until: {status: {currentAvailable: 3}}
- name: violated
  action: every pod crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{are: crashing}]
  until: {status: {currentAvailable: 0}}
- name: repaired
  action: all pods are ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {status: {currentAvailable: 6}}
---
name: podunavailablebudget-v1alpha1
object:
  apiVersion: policy.kruise.io/v1alpha1
  kind: PodUnavailableBudget
  metadata: {name: web}
  spec: {selector: {matchLabels: {app: web}}, minAvailable: 3}
steps:
- name: no-pods
  action: it selects no pod yet
  state: Healthy
  lifecycle: Running
  hidden: true
  until: {after: 8s}
- name: ready
  action: all 6 pods are available
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    metadata: {name: web}
    spec:
      replicas: 6
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
  kubelet: [{are: ready}]
  until: {status: {currentAvailable: 6, unavailableAllowed: 3}}
  hooks: {given: [CloneSet]}
