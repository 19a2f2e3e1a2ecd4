name: bundle-hooks
object:
  apiVersion: trust.cert-manager.io/v1alpha1
  kind: Bundle
  metadata: {name: company}
  spec:
    sources:
    - configMap: {name: root, key: ca.crt}
    - configMap: {selector: {matchLabels: {trust: "yes"}}, key: ca.crt}
    - secret: {name: issuer, key: ca.crt}
    target:
      configMap: {key: ca.crt}
      namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: default}}
steps:
- apply:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: root, namespace: cert-manager}, binaryData: {ca.crt: "${CA}"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: partner, namespace: cert-manager, labels: {trust: "yes"}}, binaryData: {ca.crt: "${CA}"}}
  - {apiVersion: v1, kind: Secret, metadata: {name: issuer, namespace: cert-manager}, data: {ca.crt: "${CA}"}}
  until: {fields: {'{.status.conditions[?(@.type=="Synced")].status}': "True"}}
  hooks: {given: [Secret]}
