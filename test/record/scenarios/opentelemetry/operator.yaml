# The release binds its webhooks to every interface. Build a copy that binds them to 127.0.0.1.
crds: [config/crd/bases]
webhooks: [config/webhook/manifests.yaml]
conversions: [opentelemetrycollectors.opentelemetry.io]
# An operator whose account may write cluster roles adds a finalizer to each collector.
manifests: |
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: opentelemetry-operator}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
  subjects: [{kind: ServiceAccount, namespace: default, name: operator}]
programs:
- name: opentelemetry-operator
  args: ["--webhook-port=${PORT}", --metrics-addr=0, --health-probe-addr=0, --feature-gates=-operator.networkpolicy]
  env: [NAMESPACE=default, SERVICE_ACCOUNT_NAME=operator]
