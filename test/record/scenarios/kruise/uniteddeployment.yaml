name: uniteddeployment-statefulset
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      statefulSetTemplate:
        metadata: {labels: {app: web}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers:
              - name: main
                image: "web:1"
                resources: {requests: {cpu: 250m, memory: 128Mi}}
                envFrom: [{secretRef: {name: login}}]
              volumes: [{name: settings, configMap: {name: settings}}]
    topology: {subsets: [{name: a}, {name: b}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: becoming-ready
  action: 1 of 4 ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 3, ready: 1}
- name: ready
  action: all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, status: {readyReplicas: 4}}
  hooks: {}
- name: updated
  action: update finished
  state: Healthy
  lifecycle: Running
  set: {/spec/template/statefulSetTemplate/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 4, ready: 4, status: {observedGeneration: 2, updatedReadyReplicas: 4}, after: 10s}
- name: scaled
  action: 6 ready
  state: Healthy
  lifecycle: Running
  set: {/spec/replicas: 6}
  until: {pods: 6, ready: 6, status: {readyReplicas: 6}}
- apply: [{apiVersion: v1, kind: ResourceQuota, metadata: {name: pods}, spec: {hard: {pods: 6}}}]
- name: quota
  action: scaled past a pod quota
  state: Degraded
  lifecycle: Running
  hidden: true
  set: {/spec/replicas: 8}
  until: {pods: 6, ready: 6, status: {observedGeneration: 4}}
---
name: uniteddeployment-v1alpha1-deployment
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: UnitedDeployment
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      deploymentTemplate:
        metadata: {labels: {app: web}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    topology: {subsets: [{name: a, replicas: 1}, {name: b}]}
steps:
- name: ready
  action: all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, status: {readyReplicas: 4}}
  hooks: {}
- name: updated
  action: update finished
  state: Healthy
  lifecycle: Running
  set: {/spec/template/deploymentTemplate/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 4, ready: 4, status: {observedGeneration: 2, updatedReadyReplicas: 4}, after: 10s}
- name: scaled
  action: 6 ready
  state: Healthy
  lifecycle: Running
  set: {/spec/replicas: 6}
  until: {pods: 6, ready: 6, status: {readyReplicas: 6}}
- apply: [{apiVersion: v1, kind: ResourceQuota, metadata: {name: pods}, spec: {hard: {pods: 6}}}]
- name: quota
  action: scaled past a pod quota
  state: Degraded
  lifecycle: Running
  hidden: true
  set: {/spec/replicas: 8}
  until: {pods: 6, ready: 6, status: {observedGeneration: 4}}
---
name: uniteddeployment-pinned
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      cloneSetTemplate:
        metadata: {labels: {app: web}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    topology: {subsets: [{name: a, replicas: 3}, {name: b, replicas: 1}]}
steps:
- name: ready
  action: every subset pins its count; all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, status: {readyReplicas: 4}}
  hooks: {}
---
name: uniteddeployment-bounded
podSelector: app=web
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      cloneSetTemplate:
        metadata: {labels: {app: web}}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    topology: {subsets: [{name: a, minReplicas: 2, maxReplicas: 2}, {name: b, minReplicas: 2}]}
steps:
- name: ready
  action: the subsets have bounds; all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, status: {readyReplicas: 4}}
  hooks: {}
