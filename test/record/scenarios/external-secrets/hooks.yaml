name: secretstore-hooks
object:
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  metadata: {name: team}
  spec:
    provider:
      webhook:
        url: http://127.0.0.1:${PORT}/metrics
        timeout: 1m
        caProvider: {type: Secret, name: authority, key: ca.crt}
steps:
- apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: authority}, data: {ca.crt: "${CA}"}}
  # This gives the store a finalizer.
  - apiVersion: external-secrets.io/v1alpha1
    kind: PushSecret
    metadata: {name: login}
    spec: {deletionPolicy: Delete, secretStoreRefs: [{name: team}], selector: {secret: {name: login}}}
  until: {fields: {'{.metadata.finalizers}': '*', '{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {given: [PushSecret]}
---
name: clustersecretstore-hooks
object:
  apiVersion: external-secrets.io/v1
  kind: ClusterSecretStore
  metadata: {name: shared}
  spec:
    provider:
      webhook:
        url: http://127.0.0.1:${PORT}/metrics
        result: {}
        caProvider: {type: Secret, name: authority, namespace: default, key: ca.crt}
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: authority, namespace: default}, data: {ca.crt: "${CA}"}}]
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
---
name: externalsecret-hooks
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: login}
  spec:
    secretStoreRef: {name: team}
    data: [{secretKey: report, remoteRef: {key: first}}]
    dataFrom: [{sourceRef: {generatorRef: {kind: Password, name: password}}}]
    target:
      template:
        templateFrom:
        - configMap: {name: layout, items: [{key: settings}]}
        - secret: {name: layout, items: [{key: url}]}
steps:
- apply:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: layout}, data: {settings: "password={{ .password }}"}}
  - {apiVersion: v1, kind: Secret, metadata: {name: layout}, stringData: {url: "db://{{ .password }}"}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token, labels: {external-secrets.io/type: webhook}}, stringData: {token: none}}
  - {apiVersion: generators.external-secrets.io/v1alpha1, kind: Password, metadata: {name: password}, spec: {length: 12, noUpper: false, allowRepeat: true}}
  - apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata: {name: team}
    spec:
      provider:
        webhook:
          url: http://127.0.0.1:${PORT}/metrics
          result: {}
          secrets: [{name: login, secretRef: {name: token}}]
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
---
name: pushsecret-hooks
object:
  apiVersion: external-secrets.io/v1alpha1
  kind: PushSecret
  metadata: {name: login}
  spec:
    deletionPolicy: Delete
    refreshInterval: 1h
    secretStoreRefs: [{name: team}]
    selector: {secret: {name: login}}
    template:
      templateFrom: [{configMap: {name: layout, items: [{key: settings}]}}]
    data: [{match: {secretKey: settings, remoteRef: {remoteKey: settings}}}]
steps:
- apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: none}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: layout}, data: {settings: "password={{ .password }}"}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token, labels: {external-secrets.io/type: webhook}}, stringData: {token: none}}
  - apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata: {name: team}
    spec:
      provider:
        webhook:
          url: http://127.0.0.1:${PORT}/metrics
          result: {}
          secrets: [{name: login, secretRef: {name: token}}]
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
