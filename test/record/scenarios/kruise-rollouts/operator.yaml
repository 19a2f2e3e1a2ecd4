crds: [config/crd/bases]
webhooks: [config/webhook/manifests.yaml]
conversions: [rollouts.rollouts.kruise.io, batchreleases.rollouts.kruise.io]
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: kruise-rollout}}
programs:
- name: kruise-rollouts-manager
  args: [--metrics-bind-address=0, --health-probe-bind-address=0, --feature-gates=AdvancedDeployment=true]
  env: [WEBHOOK_HOST=127.0.0.1, "WEBHOOK_PORT=${PORT}", WEBHOOK_CERT_DIR=kruise-certs]
