# One namespace holds a domain, so record this once with -skip-hooks and once with -skip-steps.
name: domainmapping
object:
  apiVersion: serving.knative.dev/v1beta1
  kind: DomainMapping
  metadata: {name: shop.example.org}
  spec: {ref: {apiVersion: serving.knative.dev/v1, kind: Service, name: web, namespace: domainmapping}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: web}
    spec: {template: {spec: {containers: [{image: "dev.local/web:1"}]}}}
  response: true
- name: ready
  action: its Service is ready, and it is routed
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {given: [Service], skip: {prune: a domain can be claimed by only one namespace}}
- name: no-service
  action: its Service does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/ref/name: gone}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: repaired
  action: the first Service again
  state: Healthy
  lifecycle: Running
  set: {/spec/ref/name: web}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
- name: changed
  action: another Service; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/ref/name: other}
  response: true
