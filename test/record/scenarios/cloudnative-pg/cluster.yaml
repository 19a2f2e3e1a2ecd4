name: cluster
podSelector: "cnpg.io/cluster=db,cnpg.io/podRole=instance"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: db}
  spec:
    instances: 3
    storage: {size: 1Gi}
    resources: {requests: {cpu: 250m, memory: 128Mi}}
    bootstrap: {initdb: {database: app, owner: app, secret: {name: login}}}
    envFrom: [{configMapRef: {name: settings}}]
    imagePullSecrets: [{name: registry}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: v1
    kind: Secret
    metadata: {name: login}
    type: kubernetes.io/basic-auth
    stringData: {username: app, password: none}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - {apiVersion: v1, kind: Secret, metadata: {name: registry}}
  response: true
- name: initializing
  action: the job that makes the first database runs
  state: Progressing
  lifecycle: Pending
  until: {fields: {'{.status.phase}': Setting up primary}}
- name: joining
  action: the primary is ready, and the first replica is being cloned
  state: Progressing
  lifecycle: Running
  kubelet: [{name: initdb, are: succeeded}, {name: join, are: starting}, {are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Creating a new replica}}
- name: ready
  action: all three instances are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{name: "initdb|join", are: succeeded}, {are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.phase}': Cluster in healthy state}}
  hooks: {}
- name: replica-crashing
  action: one replica crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{name: db-3, are: crashing}, {are: ready}]
  until: {pods: 3, ready: 2, status: {readyInstances: 2}}
- name: repaired
  action: the replica is ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{name: "initdb|join", are: succeeded}, {are: ready}]
  until: {pods: 3, ready: 3, status: {readyInstances: 3}, fields: {'{.status.phase}': Cluster in healthy state}}
- name: hibernating
  action: hibernation was asked for; the update response
  state: Suspended
  lifecycle: Suspended
  hidden: true
  set: {/metadata/annotations/cnpg.io~1hibernation: "on"}
  response: true
- name: hibernated
  action: hibernated, with no pod left
  state: Suspended
  lifecycle: Suspended
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[?(@.type=="cnpg.io/hibernation")].status}': "True"}}
- name: waking
  action: hibernation is off, and the pods are starting
  state: Progressing
  lifecycle: Running
  set: {/metadata/annotations/cnpg.io~1hibernation: "off"}
  kubelet: [{are: starting}]
  until: {after: 8s}
---
name: cluster-failover
podSelector: "cnpg.io/cluster=db,cnpg.io/podRole=instance"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: db}
  spec: {instances: 3, storage: {size: 1Gi}, resources: {requests: {cpu: 250m, memory: 128Mi}}}
steps:
- kubelet: [{name: "initdb|join", are: succeeded}, {are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.phase}': Cluster in healthy state}}
- name: failed-over
  action: the primary crash-loops, and a replica has taken over
  state: Degraded
  lifecycle: Running
  kubelet: [{name: db-1, are: crashing}, {are: ready}]
  until: {pods: 3, ready: 2, fields: {'{.status.currentPrimary}': db-2}}
- name: all-crashing
  action: every instance crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{are: crashing}]
  until: {pods: 3, ready: 0, status: {readyInstances: 0}}
---
name: cluster-no-catalog
podSelector: "cnpg.io/cluster=db,cnpg.io/podRole=instance"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: db}
  spec:
    instances: 1
    storage: {size: 1Gi}
    resources: {requests: {cpu: 250m, memory: 128Mi}}
    imageCatalogRef: {apiGroup: postgresql.cnpg.io, kind: ImageCatalog, name: images, major: 17}
steps:
- name: refused
  action: its image catalog does not exist
  state: Degraded
  lifecycle: Pending
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': "*"}}
---
name: cluster-bad-image
podSelector: "cnpg.io/cluster=db,cnpg.io/podRole=instance"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: db}
  spec: {instances: 1, storage: {size: 1Gi}, resources: {requests: {cpu: 250m, memory: 128Mi}}}
steps:
- kubelet: [{name: "initdb|join", are: succeeded}, {are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Cluster in healthy state}}
- name: changed
  action: a new image; the update response
  state: Progressing
  lifecycle: Running
  hidden: true
  set: {/spec/imageName: "postgresql:18.99"}
  kubelet: [{image: "postgresql:18.99", are: unpullable}, {are: ready}]
  response: true
- name: unpullable
  action: the new image cannot be pulled
  state: Degraded
  lifecycle: Running
  until: {pods: 1, ready: 0}
