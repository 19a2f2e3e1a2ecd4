name: issuer
object:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: company}
  spec:
    ca: {secretName: root}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: no-secret
  action: the CA's Secret does not exist
  state: Degraded
  lifecycle: Pending
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: ready
  action: the Secret was issued
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own}, spec: {selfSigned: {}}}
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: root}
    spec: {isCA: true, commonName: root, secretName: root, issuerRef: {name: own}}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {given: [Issuer, Certificate]}
- name: update-unseen
  action: names a Secret that does not exist; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/ca/secretName: missing}
  response: true
- name: broken
  action: names a Secret that does not exist
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
---
name: clusterissuer
object:
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: company}
  spec:
    selfSigned: {}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: ready
  action: self-signed
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
- name: broken
  action: changed to a CA whose Secret does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec: {ca: {secretName: missing}}}
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
