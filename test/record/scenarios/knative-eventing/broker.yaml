name: broker
object:
  apiVersion: eventing.knative.dev/v1
  kind: Broker
  metadata: {name: events, annotations: {eventing.knative.dev/broker.class: MTChannelBasedBroker}}
  spec: {config: {apiVersion: v1, kind: ConfigMap, name: channel}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: channel}
    data: {channel-template-spec: "{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel}"}
  response: true
- name: ready
  action: its channel is ready
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
- name: changed
  action: a sink for dead letters that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/delivery/deadLetterSink: {ref: {apiVersion: v1, kind: Service, name: gone}}}
  response: true
- name: no-sink
  action: its sink for dead letters does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: repaired
  action: the sink was removed
  state: Healthy
  lifecycle: Running
  set: {/spec/delivery: null}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
---
name: broker-no-config
object:
  apiVersion: eventing.knative.dev/v1
  kind: Broker
  metadata: {name: events, annotations: {eventing.knative.dev/broker.class: MTChannelBasedBroker}}
  spec: {config: {apiVersion: v1, kind: ConfigMap, name: channel}}
steps:
- name: missing
  action: its configuration does not exist
  state: Degraded
  lifecycle: Pending
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
