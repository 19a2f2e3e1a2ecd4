name: triggerauthentication
object:
  apiVersion: keda.sh/v1alpha1
  kind: TriggerAuthentication
  metadata: {name: login}
  spec:
    env: [{parameter: token, name: TOKEN}]
steps:
- until: {after: 1s}
- name: used
  action: a ScaledJob uses it
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: keda.sh/v1alpha1
    kind: ScaledJob
    metadata: {name: batch}
    spec:
      jobTargetRef: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "batch:1"}]}}}
      triggers:
      - type: kubernetes-workload
        metadata: {podSelector: app=work, value: "1"}
        authenticationRef: {kind: TriggerAuthentication, name: login}
  until: {fields: {'{.status.scaledjobs}': batch}}
---
name: clustertriggerauthentication
object:
  apiVersion: keda.sh/v1alpha1
  kind: ClusterTriggerAuthentication
  metadata: {name: login}
  spec:
    env: [{parameter: token, name: TOKEN}]
steps:
- until: {fields: {'{.metadata.finalizers}': '*'}}
  hooks: {}
- name: used
  action: a ScaledJob uses it
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: keda.sh/v1alpha1
    kind: ScaledJob
    metadata: {name: batch}
    spec:
      jobTargetRef: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "batch:1"}]}}}
      triggers:
      - type: kubernetes-workload
        metadata: {podSelector: app=work, value: "1"}
        authenticationRef: {kind: ClusterTriggerAuthentication, name: login}
  until: {fields: {'{.status.scaledjobs}': batch}}
