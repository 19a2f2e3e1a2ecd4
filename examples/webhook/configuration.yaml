apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterWebhookConfiguration
metadata:
  name: widgets
webhooks:
  - name: widgets.demo.io
    clientConfig:
      url: https://127.0.0.1:9443/interpret
      caBundle: "" # base64 < tls.crt | tr -d '\n'
    rules:
      - operations: [InterpretReplica, ReviseReplica, InterpretHealth]
        apiGroups: [demo.io]
        apiVersions: [v1]
        kinds: [Widget]
    timeoutSeconds: 10
    interpreterContextVersions: [v1alpha1]
