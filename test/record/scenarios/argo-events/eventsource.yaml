name: eventsource
podSelector: eventsource-name=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: EventSource
  metadata: {name: web}
  spec:
    replicas: 2
    template: {serviceAccountName: events}
    webhook: {web: {port: "8080", endpoint: /, method: POST, authSecret: {name: token, key: token}}}
steps:
- name: no-bus
  action: its EventBus does not exist
  state: Degraded
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: events}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {token: none}}
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[?(@.type=="Deployed")].status}': "False"}}
- name: ready
  action: the bus exists; 2 ready
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: argoproj.io/v1alpha1, kind: EventBus, metadata: {name: default}, spec: {jetstream: {version: "2", replicas: 3}}}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Deployed")].status}': "True"}}
  hooks: {}
