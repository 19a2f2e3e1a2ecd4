name: certificate
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web}
  spec:
    secretName: web-tls
    commonName: web
    dnsNames: [web.example]
    issuerRef: {name: own}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: no-issuer
  action: waits for an Issuer that does not exist yet
  state: Progressing
  lifecycle: Pending
  until: {fields: {'{.status.conditions[?(@.type=="Issuing")].status}': "True"}}
- name: ready
  action: the Issuer was created; issued
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own}, spec: {selfSigned: {}}}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
- name: update-unseen
  action: another name, from an Issuer that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/dnsNames: [web.example, shop.example], /spec/issuerRef/name: other}
  response: true
- name: mid-update
  action: the old certificate lacks the new name
  state: Progressing
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: updated
  action: back to the first Issuer; issued anew
  state: Healthy
  lifecycle: Running
  set: {/spec/issuerRef/name: own}
  until: {fields: {'{.status.revision}': "2"}}
- name: secret-lost
  action: the Issuer and the Secret were deleted
  state: Degraded
  lifecycle: Running
  kubectl: [[delete, issuer, own], [delete, secret, web-tls]]
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: repaired
  action: the Issuer is back; issued anew
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own}, spec: {selfSigned: {}}}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
---
name: certificate-refused
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web}
  spec:
    secretName: web-tls
    commonName: web
    issuerRef: {name: own}
steps:
- until: {fields: {'{.status.conditions[?(@.type=="Issuing")].status}': "True"}}
- name: failed
  action: its first request failed
  state: Degraded
  lifecycle: Pending
  kubectl:
  - [patch, certificaterequest, web-1, --subresource=status, --type=merge, --patch, '{"status": {"failureTime": "2099-01-01T00:00:00Z", "conditions": [{"type": "Ready", "status": "False", "reason": "Failed", "message": "refused"}]}}']
  until: {fields: {'{.status.conditions[?(@.type=="Issuing")].status}': "False"}}
- name: respecified
  action: the spec was changed after the failure, and the Issuer created; issued
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own}, spec: {selfSigned: {}}}
  set: {/spec/commonName: shop}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
---
# The webhook, which is not run, would refuse so short a life.
name: certificate-short
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web}
  spec:
    secretName: web-tls
    commonName: web
    duration: 40s
    renewBefore: 20s
    issuerRef: {name: own}
steps:
- apply:
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own}, spec: {selfSigned: {}}}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
- name: renewing
  action: the Issuer was deleted; the renewal is due and waits, and the certificate is still valid
  state: Progressing
  lifecycle: Running
  kubectl: [[delete, issuer, own]]
  until: {fields: {'{.status.conditions[?(@.type=="Issuing")].status}': "True"}}
- name: expired
  action: the certificate has expired, and the renewal still waits
  state: Degraded
  lifecycle: Running
  # The controller does not look again when a certificate expires, so Ready stays True.
  hidden: true
  until: {after: 25s}
