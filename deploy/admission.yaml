# For a cluster without Karmada that has crds/ and runs the server.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: kinterpret
  annotations:
    cert-manager.io/inject-ca-from: kinterpret/kinterpret
webhooks:
  - name: customizations.kinterpret.local
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    clientConfig:
      service:
        namespace: kinterpret
        name: kinterpret
        path: /validate-resourceinterpretercustomization
    rules:
      - operations: [CREATE, UPDATE]
        apiGroups: [config.karmada.io]
        apiVersions: [v1alpha1]
        resources: [resourceinterpretercustomizations]
  - name: configurations.kinterpret.local
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    clientConfig:
      service:
        namespace: kinterpret
        name: kinterpret
        path: /validate-resourceinterpreterwebhookconfiguration
    rules:
      - operations: [CREATE, UPDATE]
        apiGroups: [config.karmada.io]
        apiVersions: [v1alpha1]
        resources: [resourceinterpreterwebhookconfigurations]
---
# The API server calls from an address that differs by cluster, and no customization
# can be written while it is shut out. Narrow this with "from" and an ipBlock.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  namespace: kinterpret
  name: kinterpret-admission
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: kinterpret
  policyTypes: [Ingress]
  ingress:
    - ports:
        - {protocol: TCP, port: 9443}
