name: statefulset
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
        volumes: [{name: settings, configMap: {name: settings}}]
    serviceName: web
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {clusterIP: None, selector: {app: web}}}
  response: true
- name: becoming-ready
  action: 1 of 3 ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 2, ready: 1}
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {availableReplicas: 3}}
  hooks: {}
- name: paused
  action: paused mid-update
  state: Suspended
  lifecycle: Suspended
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/paused: true}
  until: {pods: 3, ready: 3, status: {observedGeneration: 2}}
- name: scaled
  action: updated and scaled to 4
  state: Healthy
  lifecycle: Running
  set: {/spec/updateStrategy/rollingUpdate/paused: false, /spec/replicas: 4}
  until: {pods: 4, ready: 4, status: {updatedReadyReplicas: 4}}
- apply: [{apiVersion: v1, kind: ResourceQuota, metadata: {name: pods}, spec: {hard: {pods: 4}}}]
- name: quota
  action: scaled past a pod quota
  state: Degraded
  lifecycle: Running
  set: {/spec/replicas: 5}
  until: {pods: 4, ready: 4, fields: {'{.status.conditions[?(@.type=="FailedCreatePod")].status}': "True"}}
- name: quota-lifted
  action: quota removed, 5 of 5 ready
  state: Healthy
  lifecycle: Running
  kubectl: [[delete, quota, pods]]
  until: {pods: 5, ready: 5, status: {availableReplicas: 5}}
---
name: statefulset-reserved
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    reserveOrdinals: [0]
steps:
- name: ready
  action: reserveOrdinals [0]
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {availableReplicas: 3}}
  hooks: {}
- name: partition-done
  action: reserveOrdinals [0], partition 2 reached
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: 2}
  until: {pods: 3, ready: 3, status: {observedGeneration: 2}, after: 10s}
---
name: statefulset-unordered
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    podManagementPolicy: Parallel
    updateStrategy: {rollingUpdate: {unorderedUpdate: {}}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {availableReplicas: 3}}
- name: partition-done
  action: unorderedUpdate, partition 1 reached
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: 1}
  until: {pods: 3, ready: 3, status: {updatedReadyReplicas: 2}}
---
name: statefulset-v1alpha1
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: StatefulSet
  metadata: {name: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: ready
  action: all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {availableReplicas: 3}}
  hooks: {}
- name: mid-update
  action: first new pod starting
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: 1}
  kubelet: []
  until: {pods: 3, ready: 2}
- name: partition-done
  action: partition 1 reached
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {updatedReplicas: 2}}
- name: paused
  action: paused mid-update
  state: Suspended
  lifecycle: Suspended
  set: {/spec/updateStrategy/rollingUpdate/partition: 0, /spec/updateStrategy/rollingUpdate/paused: true}
  until: {pods: 3, ready: 3, status: {observedGeneration: 3}}
- name: scaled
  action: updated and scaled to 4
  state: Healthy
  lifecycle: Running
  set: {/spec/updateStrategy/rollingUpdate/paused: false, /spec/replicas: 4}
  until: {pods: 4, ready: 4, status: {updatedReplicas: 4}}
