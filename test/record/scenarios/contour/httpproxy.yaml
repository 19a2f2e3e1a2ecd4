name: httpproxy
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: web}
  spec:
    virtualhost: {fqdn: proxy.example.com}
    routes: [{services: [{name: web, port: 80, protocol: tls, validation: {caSecret: authority, subjectName: web}}]}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}
  - {apiVersion: v1, kind: Secret, metadata: {name: authority}, data: {ca.crt: "${CA}"}}
  response: true
- name: valid
  action: served
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.currentStatus}': valid}}
  hooks: {given: [Service], skip: {prune: a second copy would claim the same host}}
- name: changed
  action: a Service that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/routes/0/services/0/name: gone}
  response: true
- name: invalid
  action: its Service does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.currentStatus}': invalid}}
- name: repaired
  action: the first Service again, under a new host name
  state: Healthy
  lifecycle: Running
  set: {/spec/routes/0/services/0/name: web, /spec/virtualhost/fqdn: new.proxy.example.com}
  until: {fields: {'{.status.currentStatus}': valid}}
---
name: httpproxy-orphan
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: web}
  spec: {routes: [{services: [{name: web, port: 80}]}]}
steps:
- name: orphaned
  action: no root includes it
  state: Degraded
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}]
  until: {fields: {'{.status.currentStatus}': orphaned}}
