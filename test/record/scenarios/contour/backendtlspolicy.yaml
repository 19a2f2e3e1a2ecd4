name: backendtlspolicy
object:
  apiVersion: gateway.networking.k8s.io/v1alpha3
  kind: BackendTLSPolicy
  metadata: {name: web}
  spec:
    targetRefs: [{group: "", kind: Service, name: web}]
    validation: {hostname: web.example.com, caCertificateRefs: [{group: "", kind: Secret, name: authority}]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: web}
    spec:
      parentRefs: [{namespace: default, name: shared, sectionName: http}]
      hostnames: [secure.example.com]
      rules: [{backendRefs: [{name: web, port: 80}]}]
  - {apiVersion: v1, kind: Secret, metadata: {name: authority}, data: {ca.crt: "${CA}"}}
  response: true
- name: accepted
  action: a route uses its Service
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.ancestors[0].conditions[?(@.type=="Accepted")].status}': "True"}}
  hooks: {given: [Service, HTTPRoute]}
- name: no-authority
  action: its authority does not exist
  state: Degraded
  lifecycle: Running
  set: {/spec/validation/caCertificateRefs/0/name: gone}
  until: {fields: {'{.status.ancestors[0].conditions[?(@.type=="Accepted")].status}': "False"}}
- name: repaired
  action: the first authority again
  state: Healthy
  lifecycle: Running
  set: {/spec/validation/caCertificateRefs/0/name: authority}
  until: {fields: {'{.status.ancestors[0].conditions[?(@.type=="Accepted")].status}': "True"}}
