crds: [config/components/crd/bases]
webhooks: [config/components/webhook/manifests.yaml]
files:
  config.yaml: |
    apiVersion: config.jobset.x-k8s.io/v1alpha1
    kind: Configuration
    internalCertManagement: {enable: false}
    leaderElection: {leaderElect: false}
    metrics: {bindAddress: "0"}
    health: {healthProbeBindAddress: "0"}
    webhook: {host: 127.0.0.1, port: ${PORT}, certDir: "${CERTS}"}
programs:
- {name: jobset, args: [--config=config.yaml, --metrics-bind-address=0, --health-probe-bind-address=0]}
