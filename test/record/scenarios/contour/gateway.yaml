name: gateway
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: web}
  spec: {gatewayClassName: contour, listeners: [{name: http, port: 80, protocol: HTTP}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: programmed
  action: served, with an address
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Programmed")].status}': "True"}}
- name: changed
  action: a second listener; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/listeners/1: {name: https, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: cert}]}}}
  response: true
- name: no-certificate
  action: the second listener's certificate does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.listeners[1].conditions[?(@.type=="Programmed")].status}': "False"}}
- name: repaired
  action: the certificate was created
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: cert}, type: kubernetes.io/tls, data: {tls.crt: "${CA}", tls.key: "${KEY}"}}]
  until: {fields: {'{.status.listeners[*].conditions[?(@.type=="Programmed")].status}': True True}}
  hooks: {skip: {prune: no Contour serves a second copy}}
- name: unknown-protocol
  action: a third listener has a protocol that is not served
  state: Degraded
  lifecycle: Running
  set: {/spec/listeners/2: {name: dns, port: 53, protocol: UDP}}
  until: {after: 4s}
