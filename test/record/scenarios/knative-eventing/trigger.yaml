# No webhook runs, so each Trigger has the label that it would add.
name: trigger
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: orders, labels: {eventing.knative.dev/broker: events}}
  spec: {broker: events, filter: {attributes: {type: order}}, subscriber: {ref: {apiVersion: v1, kind: Service, name: web}}}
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
  - apiVersion: eventing.knative.dev/v1
    kind: Broker
    metadata: {name: events, annotations: {eventing.knative.dev/broker.class: MTChannelBasedBroker}}
    spec: {config: {apiVersion: v1, kind: ConfigMap, name: channel}}
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}
  response: true
- name: ready
  action: subscribed to its broker
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {given: [Service]}
- name: no-subscriber
  action: its subscriber does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/subscriber: {ref: {apiVersion: v1, kind: Service, name: gone}}}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: repaired
  action: the first subscriber again
  state: Healthy
  lifecycle: Running
  set: {/spec/subscriber/ref/name: web}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
---
name: trigger-no-broker
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: orders, labels: {eventing.knative.dev/broker: events}}
  spec: {broker: events, filter: {attributes: {type: order}}, subscriber: {ref: {apiVersion: v1, kind: Service, name: web}}}
steps:
- name: missing
  action: its broker does not exist
  state: Degraded
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}]
  until: {after: 6s}
