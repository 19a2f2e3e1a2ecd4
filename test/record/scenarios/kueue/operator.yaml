# The release reads its metrics' certificate from a fixed path. Build a copy that reads it from the webhooks' certDir.
# SOURCE holds the repositories kueue, trainer, appwrapper and jobset. AppWrapper is changed as ../appwrapper/operator.yaml says.
crds:
- kueue/config/components/crd/bases
- trainer/manifests/base/crds
- appwrapper/config/crd/bases
- jobset/config/components/crd/bases
webhooks: [kueue/config/components/webhook/manifests.yaml]
conversions: [clusterqueues.kueue.x-k8s.io, localqueues.kueue.x-k8s.io]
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
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: trainer}
  webhooks:
  - name: trainjobs.trainer.kubeflow.org
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://127.0.0.1:${PORT3}/mutate-trainer-kubeflow-org-v1alpha1-trainjob", caBundle: "${CA}"}
    rules: [{apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], operations: [CREATE, UPDATE]}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: trainer}
  webhooks:
  - name: trainjobs.trainer.kubeflow.org
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://127.0.0.1:${PORT3}/validate-trainer-kubeflow-org-v1alpha1-trainjob", caBundle: "${CA}"}
    rules: [{apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs], operations: [CREATE, UPDATE]}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: appwrapper}
  webhooks:
  - name: appwrappers.workload.codeflare.dev
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://127.0.0.1:${PORT4}/mutate-workload-codeflare-dev-v1beta2-appwrapper", caBundle: "${CA}"}
    rules: [{apiGroups: [workload.codeflare.dev], apiVersions: [v1beta2], resources: [appwrappers], operations: [CREATE]}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: appwrapper}
  webhooks:
  - name: appwrappers.workload.codeflare.dev
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://127.0.0.1:${PORT4}/validate-workload-codeflare-dev-v1beta2-appwrapper", caBundle: "${CA}"}
    rules: [{apiGroups: [workload.codeflare.dev], apiVersions: [v1beta2], resources: [appwrappers], operations: [CREATE, UPDATE]}]
files:
  kueue.yaml: |
    apiVersion: config.kueue.x-k8s.io/v1beta2
    kind: Configuration
    featureGates: {VisibilityOnDemand: false}
    integrations: {frameworks: [batch/job, jobset.x-k8s.io/jobset, trainer.kubeflow.org/trainjob, workload.codeflare.dev/appwrapper]}
    internalCertManagement: {enable: false}
    leaderElection: {leaderElect: false}
    metrics: {bindAddress: "0"}
    health: {healthProbeBindAddress: "0"}
    webhook: {host: 127.0.0.1, port: ${PORT}, certDir: "${CERTS}"}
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
    webhook: {host: 127.0.0.1, port: ${PORT3}}
programs:
- {name: kueue, args: [--config=kueue.yaml]}
- {name: jobset, args: [--config=jobset.yaml, --metrics-bind-address=0, --health-probe-bind-address=0]}
- {name: trainer, args: [--config=trainer.yaml]}
- {name: appwrapper, args: ["--webhook-port=${PORT4}"], env: [NAMESPACE=default]}
