name: cloneset
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
        volumes: [{name: settings, configMap: {name: settings}}]
    updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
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
  until: {pods: 4, ready: 4, status: {availableReplicas: 4}}
  hooks: {}
- name: partition-done
  action: partition 50% reached
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: "50%"}
  until: {pods: 4, ready: 4, status: {updatedReadyReplicas: 2}}
- name: paused
  action: paused mid-update, all available
  state: Suspended
  lifecycle: Suspended
  set: {/spec/updateStrategy/rollingUpdate/partition: 0, /spec/updateStrategy/rollingUpdate/paused: true}
  until: {pods: 4, ready: 4, status: {observedGeneration: 3}}
- name: scaled
  action: 5 ready
  state: Healthy
  lifecycle: Running
  set: {/spec/updateStrategy/rollingUpdate/paused: false, /spec/replicas: 5}
  until: {pods: 5, ready: 5, status: {updatedReadyReplicas: 5}}
---
name: cloneset-quota
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
steps:
- name: ready
  action: 2 ready
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: ResourceQuota, metadata: {name: pods}, spec: {hard: {pods: 2}}}]
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, status: {availableReplicas: 2}}
- name: exceeded
  action: scaled past a pod quota
  state: Degraded
  lifecycle: Running
  set: {/spec/replicas: 3}
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="FailedScale")].status}': "True"}}
---
name: cloneset-deadline
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    progressDeadlineSeconds: 20
steps:
- name: ready
  action: 3 ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {availableReplicas: 3}}
- name: exceeded
  action: unpullable image; past the progress deadline
  state: Degraded
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:typo"}
  kubelet: [{image: "web:typo", are: unpullable}, {are: ready}]
  until: {pods: 3, ready: 2, fields: {'{.status.conditions[?(@.type=="Progressing")].status}': "False"}}
---
name: cloneset-strategies
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    updateStrategy: {rollingUpdate: {podUpdatePolicy: InPlaceIfPossible}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {availableReplicas: 3}}
- name: in-place
  action: in-place update finished
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 3, ready: 3, status: {observedGeneration: 2, updatedAvailableReplicas: 3}}
- name: ondelete
  action: OnDelete with a new image
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:3", /spec/updateStrategy: {type: OnDelete}}
  until: {pods: 3, ready: 3, status: {observedGeneration: 3}}
- name: zero
  action: scaled to 0
  state: Healthy
  lifecycle: Running
  set: {/spec/replicas: 0}
  until: {pods: 0, ready: 0, status: {replicas: 0}}
---
name: cloneset-v1alpha1
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    updateStrategy: {partition: 2}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, status: {availableReplicas: 4}}
  hooks: {}
- name: partition-done
  action: partition 50% reached
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/partition: "50%"}
  until: {pods: 4, ready: 4, status: {updatedReadyReplicas: 2}}
- name: paused
  action: paused mid-update, all available
  state: Suspended
  lifecycle: Suspended
  set: {/spec/updateStrategy/partition: 0, /spec/updateStrategy/paused: true}
  until: {pods: 4, ready: 4, status: {observedGeneration: 3}}
- name: scaled
  action: 5 ready
  state: Healthy
  lifecycle: Running
  set: {/spec/updateStrategy/paused: false, /spec/replicas: 5}
  until: {pods: 5, ready: 5, status: {updatedReadyReplicas: 5}}
