crds: [config/crd/bases]
programs:
- name: ytsaurus-operator
  args: ["--metrics-bind-address=127.0.0.1:${PORT}", --health-probe-bind-address=0]
  env:
  # Its webhooks only validate, and their server has no flag for its address.
  - ENABLE_WEBHOOKS=false
  # Without these it asks DNS for the domain, and for the proxies of each cluster. Its own metrics server turns it away.
  - K8S_CLUSTER_DOMAIN=cluster.local
  - YTOP_PROXY=127.0.0.1:${PORT}
