name: workloadspread
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: WorkloadSpread
  metadata: {name: web}
  spec:
    targetRef: {apiVersion: apps.kruise.io/v1beta1, kind: CloneSet, name: web}
    subsets: [{name: near, maxReplicas: 3}, {name: far}]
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
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
  response: true
- until: {fields: {'{.status.subsetStatuses[0].missingReplicas}': "3"}}
  hooks: {given: [CloneSet]}
- name: ready
  action: the workload grew to 6 pods, 3 in each subset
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
  until: {fields: {'{.status.subsetStatuses[*].replicas}': 3 3}}
- name: updated
  action: a lower limit; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/subsets/0/maxReplicas: 2}
  response: true
- name: update-done
  action: the lower limit was seen
  state: Healthy
  lifecycle: Running
  until: {status: {observedGeneration: 2}}
---
name: workloadspread-v1alpha1
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: WorkloadSpread
  metadata: {name: web}
  spec:
    targetRef: {apiVersion: apps.kruise.io/v1beta1, kind: CloneSet, name: web}
    subsets: [{name: near, maxReplicas: 3}, {name: far}]
steps:
- name: no-workload
  action: its workload does not exist
  state: Progressing
  lifecycle: Pending
  hidden: true
  until: {after: 8s}
- name: ready
  action: the workload was created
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
  until: {fields: {'{.status.subsetStatuses[*].replicas}': 3 3}}
