# Build a copy that binds its webhooks to 127.0.0.1, and asks for a cluster at http://127.0.0.1:OPENSEARCH_PORT/NAMESPACE/NAME.
crds: [config/crd/bases]
webhooks: [config/webhook/manifests.yaml]
programs:
- name: manager
  args: [--metrics-bind-address=0, --health-probe-bind-address=0, "--webhook-port=${PORT}"]
  env: ["OPENSEARCH_PORT=${PORT2}"]
- name: standin
  args: ["-port=${PORT2}", volumes, opensearch]
