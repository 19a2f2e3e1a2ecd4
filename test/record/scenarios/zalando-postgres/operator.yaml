# Build a copy that binds its API to 127.0.0.1, takes Patroni's port from PATRONI_PORT, and looks up no names.
crds: [manifests/postgresql.crd.yaml, manifests/postgresteam.crd.yaml]
ownAddresses: true
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: postgres-operator, namespace: default}
  data:
    api_port: "${PORT}"
    watched_namespace: "*"
    # These two are as in the shipped configuration.
    default_cpu_request: 100m
    default_memory_request: 100Mi
    enable_crd_registration: "false"
    enable_teams_api: "false"
    resource_check_interval: 1s
    resource_check_timeout: 30s
    repair_period: 15s
    resync_period: 30s
  ---
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: first, namespace: default}
  spec: {teamId: shop, numberOfInstances: 0, postgresql: {version: "17"}, volume: {size: 1Gi}}
programs:
- name: postgres-operator
  args: ["-kubeconfig=${KUBECONFIG}", -outofcluster, -nodatabaseaccess, -noteamsapi, -kubeqps=50]
  env: [OPERATOR_NAMESPACE=default, CONFIG_MAP_NAME=postgres-operator, "PATRONI_PORT=${PORT2}"]
- name: standin
  args: ["-port=${PORT2}", volumes, patroni]
# The operator only syncs what it finds at its start, so the scenarios must come after that.
kubectl:
- [wait, postgresql/first, "--for=jsonpath={.status.PostgresClusterStatus}", --timeout=2m]
