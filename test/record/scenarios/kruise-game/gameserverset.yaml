name: gameserverset
podSelector: game.kruise.io/owner-gss=web
object:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: web}
  spec:
    replicas: 3
    gameServerTemplate:
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
        volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: starting
  action: 1 of 3 ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 3, ready: 1}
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
  set: {/spec/gameServerTemplate/spec/containers/0/image: "web:2", /spec/updateStrategy/rollingUpdate/partition: 2}
  kubelet: []
  until: {pods: 3, ready: 2}
- name: partition-done
  action: partition 2 reached
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {updatedReadyReplicas: 1}}
- name: paused
  action: paused mid-update
  state: Suspended
  lifecycle: Suspended
  set: {/spec/updateStrategy/rollingUpdate/partition: 0, /spec/updateStrategy/rollingUpdate/paused: true}
  until: {pods: 3, ready: 3, status: {observedGeneration: 3}}
- name: paused-crashing
  action: paused, and every pod crash-loops
  state: Degraded
  lifecycle: Suspended
  kubelet: [{are: crashing}]
  until: {pods: 3, ready: 0}
- name: repaired
  action: resumed; all updated and ready
  state: Healthy
  lifecycle: Running
  set: {/spec/updateStrategy/rollingUpdate/paused: false}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {updatedReadyReplicas: 3}}
- name: killed
  action: one server was killed, and the controller lowered the count
  state: Healthy
  lifecycle: Running
  kubectl: [[patch, gameserver, web-1, "--type=merge", "--patch", '{"spec": {"opsState": "Kill"}}']]
  until: {pods: 2, ready: 2}
---
name: gameserverset-reserving
podSelector: game.kruise.io/owner-gss=web
object:
  apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  metadata: {name: web}
  spec:
    replicas: 3
    gameServerTemplate: {spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}}
    reserveGameServerIds: [1]
    scaleStrategy: {scaleDownStrategyType: ReserveIds}
steps:
- name: ready
  action: the ID 1 is reserved; all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, status: {availableReplicas: 3}}
  hooks: {}
