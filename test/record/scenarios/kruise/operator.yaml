crds: [config/crd/bases]
webhooks: [config/webhook/manifests.yaml]
conversions:
- advancedcronjobs.apps.kruise.io
- broadcastjobs.apps.kruise.io
- clonesets.apps.kruise.io
- daemonsets.apps.kruise.io
- imagepulljobs.apps.kruise.io
- nodeimages.apps.kruise.io
- podunavailablebudgets.policy.kruise.io
- sidecarsets.apps.kruise.io
- statefulsets.apps.kruise.io
- uniteddeployments.apps.kruise.io
- workloadspreads.apps.kruise.io
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: kruise-system}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: kruise-daemon-config}}
programs:
# It makes its own certificates, and writes them into the webhook configurations.
- name: kruise-manager
  args:
  - --metrics-addr=0
  - --health-probe-addr=0
  - --enable-pprof=false
  - --protection-log-path=.
  - --enable-leader-election=false
  - --rest-config-qps=200
  - --feature-gates=ImagePullJobGate=true
  env: [WEBHOOK_HOST=127.0.0.1, "WEBHOOK_PORT=${PORT}", WEBHOOK_CERT_DIR=kruise-certs]
kubectl:
- [wait, --for=create, nodeimage/node-0, --timeout=2m]
