name: eventbus
podSelector: eventbus-name=default
object:
  apiVersion: argoproj.io/v1alpha1
  kind: EventBus
  metadata: {name: default}
  spec: {jetstream: {version: "2", replicas: 3}}
steps:
- name: ready
  action: JetStream with 3 replicas, all ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Configured")].status}': "True"}}
  hooks: {step: 2}
