# The release binds its webhooks to port 9443 of every interface, and makes their certificate.
# Build a copy that binds them to --webhook-port on 127.0.0.1, and makes none.
# SOURCE holds the repositories appwrapper and jobset.
crds: [appwrapper/config/crd/bases, jobset/config/components/crd/bases]
webhooks: [appwrapper/config/webhook/manifests.yaml]
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: appwrapper-operator-config, namespace: default}
  data:
    config.yaml: |
      controllerManager: {metrics: {bindAddress: "0"}, health: {bindAddress: "0"}, leaderElection: false}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: jobset}
  webhooks:
  - name: jobsets.jobset.x-k8s.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://127.0.0.1:${PORT2}/mutate-jobset-x-k8s-io-v1alpha2-jobset", caBundle: "${CA}"}
    rules: [{apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], operations: [CREATE]}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: jobset}
  webhooks:
  - name: jobsets.jobset.x-k8s.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://127.0.0.1:${PORT2}/validate-jobset-x-k8s-io-v1alpha2-jobset", caBundle: "${CA}"}
    rules: [{apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets], operations: [CREATE, UPDATE]}]
files:
  jobset.yaml: |
    apiVersion: config.jobset.x-k8s.io/v1alpha1
    kind: Configuration
    internalCertManagement: {enable: false}
    leaderElection: {leaderElect: false}
    metrics: {bindAddress: "0"}
    health: {healthProbeBindAddress: "0"}
    webhook: {host: 127.0.0.1, port: ${PORT2}, certDir: "${CERTS}"}
programs:
- {name: jobset, args: [--config=jobset.yaml, --metrics-bind-address=0, --health-probe-bind-address=0]}
- {name: appwrapper, args: ["--webhook-port=${PORT}"], env: [NAMESPACE=default]}
