name: httproute
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web}
  spec:
    parentRefs: [{namespace: default, name: shared, sectionName: http}]
    rules: [{backendRefs: [{name: web, port: 80}]}]
    hostnames: [httproute.example.com]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}]
  response: true
- name: accepted
  action: attached to its Gateway
  state: Healthy
  lifecycle: Running
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
  hooks: {given: [Service], skip: {prune: a second copy would claim the same host}}
- name: changed
  action: a backend that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: gone}
  response: true
- name: no-backend
  action: its backend does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "False"}}
- name: not-allowed
  action: the backend is back, and the listener does not allow this route
  state: Degraded
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: web, /spec/parentRefs/0/sectionName: closed}
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "False"}}
- name: repaired
  action: the first listener again, under a new host name
  state: Healthy
  lifecycle: Running
  set: {/spec/parentRefs/0/sectionName: http, /spec/hostnames: [new.httproute.example.com]}
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
- name: one-parent-refuses
  action: a second parent, whose listener does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/parentRefs/1: {namespace: default, name: shared, sectionName: gone}}
  until: {fields: {'{.status.parents[1].controllerName}': "*"}}
- name: parent-gone
  action: its only parent is now a Gateway that does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/parentRefs: [{name: gone}]}
  until: {after: 5s}
---
name: grpcroute
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GRPCRoute
  metadata: {name: web}
  spec:
    parentRefs: [{namespace: default, name: shared, sectionName: http}]
    rules: [{backendRefs: [{name: web, port: 80}]}]
    hostnames: [grpcroute.example.com]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}]
  response: true
- name: accepted
  action: attached to its Gateway
  state: Healthy
  lifecycle: Running
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
  hooks: {given: [Service], skip: {prune: a second copy would claim the same host}}
- name: changed
  action: a backend that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: gone}
  response: true
- name: no-backend
  action: its backend does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "False"}}
- name: not-allowed
  action: the backend is back, and the listener does not allow this route
  state: Degraded
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: web, /spec/parentRefs/0/sectionName: closed}
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "False"}}
- name: repaired
  action: the first listener again, under a new host name
  state: Healthy
  lifecycle: Running
  set: {/spec/parentRefs/0/sectionName: http, /spec/hostnames: [new.grpcroute.example.com]}
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
---
name: tlsroute
object:
  apiVersion: gateway.networking.k8s.io/v1alpha2
  kind: TLSRoute
  metadata: {name: web}
  spec:
    parentRefs: [{namespace: default, name: shared, sectionName: tls}]
    rules: [{backendRefs: [{name: web, port: 80}]}]
    hostnames: [tlsroute.example.com]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}]
  response: true
- name: accepted
  action: attached to its Gateway
  state: Healthy
  lifecycle: Running
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
  hooks: {given: [Service]}
- name: changed
  action: a backend that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: gone}
  response: true
- name: no-backend
  action: its backend does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "False"}}
- name: not-allowed
  action: the backend is back, and the listener does not allow this route
  state: Degraded
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: web, /spec/parentRefs/0/sectionName: closed}
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "False"}}
- name: repaired
  action: the first listener again, under a new host name
  state: Healthy
  lifecycle: Running
  set: {/spec/parentRefs/0/sectionName: tls, /spec/hostnames: [new.tlsroute.example.com]}
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
---
name: tcproute
object:
  apiVersion: gateway.networking.k8s.io/v1alpha2
  kind: TCPRoute
  metadata: {name: web}
  spec: {parentRefs: [{namespace: default, name: shared, sectionName: tcp}], rules: [{backendRefs: [{name: web, port: 80}]}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}]
  response: true
- name: accepted
  action: attached to its Gateway
  state: Healthy
  lifecycle: Running
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
  hooks: {given: [Service]}
- name: changed
  action: a backend that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: gone}
  response: true
- name: no-backend
  action: its backend does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "False"}}
- name: not-allowed
  action: the backend is back, and the listener does not allow this route
  state: Degraded
  lifecycle: Running
  set: {/spec/rules/0/backendRefs/0/name: web, /spec/parentRefs/0/sectionName: closed}
  until: {fields: {'{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "False"}}
- name: repaired
  action: the first listener again
  state: Healthy
  lifecycle: Running
  set: {/spec/parentRefs/0/sectionName: tcp}
  until:
    fields:
      '{.status.parents[0].conditions[?(@.type=="Accepted")].status}': "True"
      '{.status.parents[0].conditions[?(@.type=="ResolvedRefs")].status}': "True"
