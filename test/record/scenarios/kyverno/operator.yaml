crds: [config/crds/kyverno, config/crds/policies.kyverno.io, config/crds/policyreport, config/crds/reports]
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: kyverno}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: kyverno, namespace: kyverno}}
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: cleanup}
  rules: [{apiGroups: [""], resources: [configmaps], verbs: [get, list, watch, delete]}]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: cleanup}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cleanup}
  subjects: [{kind: ServiceAccount, namespace: kyverno, name: cleanup}]
programs:
# The admission controller. It makes its own certificates and webhook configurations.
- name: kyverno
  args:
  - --kubeconfig=${KUBECONFIG}
  - --serverIP=127.0.0.1:${PORT}
  # Kyverno puts hosts in brackets, so they are written as IPv6.
  - --webhookServerHost=::ffff:127.0.0.1
  - --webhookServerPort=${PORT}
  - --caSecretName=ca
  - --tlsSecretName=tls
  # --disableMetrics closes neither metrics port. The first is moved to loopback, and the second turned off.
  - --metricsHost=::ffff:127.0.0.1
  - --metricsPort=0
  - --controllerRuntimeMetricsAddress=0
  - --backgroundServiceAccountName=system:serviceaccount:kyverno:background
  - --reportsServiceAccountName=system:serviceaccount:kyverno:reports
  env:
  - KYVERNO_NAMESPACE=kyverno
  - KYVERNO_SERVICEACCOUNT_NAME=kyverno
  - KYVERNO_DEPLOYMENT=kyverno
  - KYVERNO_POD_NAME=kyverno
  - INIT_CONFIG=kyverno
  - METRICS_CONFIG=kyverno-metrics
- name: cleanup-controller
  args:
  - --kubeconfig=${KUBECONFIG}
  - --serverIP=127.0.0.1:${PORT2}
  - --cleanupServerHost=::ffff:127.0.0.1
  - --cleanupServerPort=${PORT2}
  - --caSecretName=cleanup-ca
  - --tlsSecretName=cleanup-tls
  - --metricsHost=::ffff:127.0.0.1
  - --metricsPort=0
  env:
  - KYVERNO_NAMESPACE=kyverno
  - KYVERNO_SERVICEACCOUNT_NAME=cleanup
  - KYVERNO_DEPLOYMENT=cleanup
  - KYVERNO_POD_NAME=cleanup
  - INIT_CONFIG=kyverno
  - METRICS_CONFIG=kyverno-metrics
# Until these exist, policies are admitted unchecked.
kubectl:
- [wait, --for=create, validatingwebhookconfiguration/kyverno-policy-validating-webhook-cfg, --timeout=3m]
- [wait, --for=create, validatingwebhookconfiguration/kyverno-cleanup-validating-webhook-cfg, --timeout=3m]
