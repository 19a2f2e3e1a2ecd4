# Build a copy that binds its webhooks to 127.0.0.1 at WEBHOOK_PORT, looks up no names, and takes each command in a pod to succeed.
crds: [config/crd/bases]
webhooks: [config/webhook/manifests.yaml]
programs:
- name: manager
  args: [--metrics-bind-address=0, --health-probe-bind-address=0]
  env: [OPERATOR_NAMESPACE=default, DISABLE_DEPRECATED_FEATURES_CHECK=true, "WEBHOOK_PORT=${PORT}"]
- name: standin
  args: [volumes]
