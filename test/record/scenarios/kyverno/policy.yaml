name: clusterpolicy
object:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: clusterpolicy}
  spec:
    rules:
    - name: owner
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: Audit
        pattern: {metadata: {labels: {owner: "?*"}}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: ready
  action: in the webhook
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
- name: updated
  action: enforced instead of audited
  state: Healthy
  lifecycle: Running
  set: {/spec/rules/0/validate/failureAction: Enforce}
  until: {after: 12s}
---
name: clusterpolicy-background
object:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: clusterpolicy-background}
  spec:
    admission: false
    rules:
    - name: owner
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: Audit
        pattern: {metadata: {labels: {owner: "?*"}}}
steps:
- name: only
  action: 'admission: false, so that it only scans in the background'
  state: Healthy
  lifecycle: Running
  until: {after: 40s}
---
name: policy
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: policy}
  spec:
    rules:
    - name: owner
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: Audit
        pattern: {metadata: {labels: {owner: "?*"}}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: ready
  action: in the webhook
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
