name: clusterqueue-life
object:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  metadata: {name: clusterqueue-life}
  spec:
    namespaceSelector: {}
    resourceGroups:
    - coveredResources: [cpu, memory]
      flavors: [{name: clusterqueue-life, resources: [{name: cpu, nominalQuota: 100}, {name: memory, nominalQuota: 100Gi}]}]
steps:
- name: incomplete
  action: its flavor does not exist
  state: Degraded
  lifecycle: Pending
  until: {fields: {'{.status.conditions[?(@.type=="Active")].status}': "False"}}
- name: active
  action: active; one job admitted
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: clusterqueue-life}}
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: q}, spec: {clusterQueue: clusterqueue-life}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: first, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "job:1", resources: {requests: {cpu: 1}}}]}}}
  until: {status: {admittedWorkloads: 1}}
- name: hold-unseen
  action: Suspend applied; the update response
  state: Suspended
  lifecycle: Suspended
  set: {/spec/stopPolicy: Hold}
  response: true
- until: {fields: {'{.status.conditions[?(@.type=="Active")].status}': "False"}}
- name: held
  action: Suspend applied; a second job waits
  state: Suspended
  lifecycle: Suspended
  apply:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: second, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "job:1", resources: {requests: {cpu: 1}}}]}}}
  until: {status: {admittedWorkloads: 1, pendingWorkloads: 1}}
- name: resume-unseen
  action: resumed; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/stopPolicy: None}
  response: true
- name: resumed
  action: resumed
  state: Healthy
  lifecycle: Running
  until: {status: {admittedWorkloads: 2}}
---
# The queues that are tried have no jobs, since those would hold up the deletion of each copy.
name: clusterqueue-idle
object:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  metadata: {name: clusterqueue-idle}
  spec:
    namespaceSelector: {}
    resourceGroups:
    - coveredResources: [cpu, memory]
      flavors: [{name: clusterqueue-idle, resources: [{name: cpu, nominalQuota: 100}, {name: memory, nominalQuota: 100Gi}]}]
steps:
- apply:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: clusterqueue-idle}}
  until: {fields: {'{.status.conditions[?(@.type=="Active")].status}': "True"}}
  hooks: {given: [ResourceFlavor]}
---
name: clusterqueue-beta1
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: ClusterQueue
  metadata: {name: clusterqueue-beta1}
  spec:
    cohort: all
    admissionChecks: [approval]
    fairSharing: {weight: 2}
    flavorFungibility: {whenCanBorrow: Borrow, whenCanPreempt: Preempt}
    namespaceSelector: {}
    resourceGroups:
    - coveredResources: [cpu, memory]
      flavors: [{name: clusterqueue-beta1, resources: [{name: cpu, nominalQuota: 100}, {name: memory, nominalQuota: 100Gi}]}]
steps:
- apply:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: clusterqueue-beta1}}
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: AdmissionCheck, metadata: {name: approval}, spec: {controllerName: example.com/approval}}
  kubectl:
  - - patch
    - admissioncheck/approval
    - --subresource=status
    - --type=merge
    - '--patch={"status": {"conditions": [{"type": "Active", "status": "True", "reason": "Active", "message": "", "lastTransitionTime": "2026-01-01T00:00:00Z"}]}}'
  until: {fields: {'{.status.conditions[?(@.type=="Active")].status}': "True"}}
  hooks: {given: [ResourceFlavor, AdmissionCheck]}
---
name: localqueue-life
object:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata: {name: q}
  spec:
    clusterQueue: localqueue-life
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: localqueue-life}}
  - apiVersion: kueue.x-k8s.io/v1beta2
    kind: ClusterQueue
    metadata: {name: localqueue-life}
    spec:
      namespaceSelector: {}
      resourceGroups:
      - coveredResources: [cpu, memory]
        flavors: [{name: localqueue-life, resources: [{name: cpu, nominalQuota: 100}, {name: memory, nominalQuota: 100Gi}]}]
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: first, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "job:1", resources: {requests: {cpu: 1}}}]}}}
  response: true
- name: active
  action: active; one job admitted
  state: Healthy
  lifecycle: Running
  until: {status: {admittedWorkloads: 1}, fields: {'{.status.conditions[?(@.type=="Active")].status}': "True"}}
- set: {/spec/stopPolicy: Hold}
  until: {fields: {'{.status.conditions[?(@.type=="Active")].status}': "False"}}
- name: resume-unseen
  action: resumed; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/stopPolicy: None}
  response: true
- name: resumed
  action: resumed
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Active")].status}': "True"}}
---
name: localqueue-job
podSelector: job-name=first
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: LocalQueue
  metadata: {name: q}
  spec:
    clusterQueue: localqueue-job
    fairSharing: {weight: 2}
steps:
- apply:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: localqueue-job}}
  - apiVersion: kueue.x-k8s.io/v1beta2
    kind: ClusterQueue
    metadata: {name: localqueue-job}
    spec:
      namespaceSelector: {}
      resourceGroups:
      - coveredResources: [cpu, memory]
        flavors: [{name: localqueue-job, resources: [{name: cpu, nominalQuota: 100}, {name: memory, nominalQuota: 100Gi}]}]
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: first, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "job:1", resources: {requests: {cpu: 1}}}]}}}
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.conditions[?(@.type=="Active")].status}': "True"}}
  hooks: {given: [ResourceFlavor, ClusterQueue, Job], keepsPods: true}
