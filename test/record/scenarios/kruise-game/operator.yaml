# SOURCE holds the trees kruise and kruise-game.
crds: [kruise/config/crd/bases, kruise-game/config/crd/bases]
webhooks: [kruise/config/webhook/manifests.yaml]
conversions: [statefulsets.apps.kruise.io]
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: kruise-system}}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: kruise-game}
  webhooks:
  - name: vgameserverset.kb.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://127.0.0.1:${PORT2}/validate-v1alpha1-gss", caBundle: "${CA}"}
    rules: [{apiGroups: [game.kruise.io], apiVersions: [v1alpha1], resources: [gameserversets], operations: [CREATE, UPDATE]}]
# No cloud provider is enabled.
files: {providers.toml: ""}
programs:
- name: kruise-manager
  args: [--metrics-addr=0, --health-probe-addr=0, --enable-pprof=false, --enable-leader-election=false, --protection-log-path=./]
  env: [WEBHOOK_HOST=127.0.0.1, "WEBHOOK_PORT=${PORT}", WEBHOOK_CERT_DIR=kruise-certs]
- name: kruise-game-manager
  args:
  - --metrics-bind-address=0
  - --health-probe-bind-address=0
  - --scale-server-bind-address=127.0.0.1:0
  - --webhook-port=${PORT2}
  - --webhook-server-certs-dir=${CERTS}
  - --enable-cert-generation=false
  - --provider-config=providers.toml
