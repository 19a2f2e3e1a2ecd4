# SOURCE holds the repositories trainer and jobset.
crds: [trainer/manifests/base/crds, jobset/config/components/crd/bases]
webhooks: [trainer/manifests/base/webhook/manifests.yaml]
manifests: |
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
  trainer.yaml: |
    apiVersion: config.trainer.kubeflow.org/v1alpha1
    kind: Configuration
    certManagement: {enable: false}
    leaderElection: {leaderElect: false}
    metrics: {bindAddress: "0"}
    health: {healthProbeBindAddress: "0"}
    webhook: {host: 127.0.0.1, port: ${PORT}}
programs:
- {name: jobset, args: [--config=jobset.yaml, --metrics-bind-address=0, --health-probe-bind-address=0]}
- {name: trainer, args: [--config=trainer.yaml]}
