# Build a copy without its keeper controller and metrics, which listen on every interface, and that
# sends all queries to 127.0.0.1 at CLICKHOUSE_PORT. It waits a minute before its first work.
crds: [deploy/helm/clickhouse-operator/crds]
programs:
- name: operator
  args: ["-config=${SOURCE}/config/config.yaml", -logtostderr]
  env: [OPERATOR_POD_NAMESPACE=kube-system, OPERATOR_POD_NAME=operator, OPERATOR_K8S_CLIENT_QPS_LIMIT=100, OPERATOR_K8S_CLIENT_BURST_LIMIT=200, "CLICKHOUSE_PORT=${PORT2}"]
- name: standin
  args: ["-port=${PORT2}", volumes, clickhouse]
