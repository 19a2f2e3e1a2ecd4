# The release binds its metrics to every interface. Build a copy that binds them to 127.0.0.1.
# A URL with the scheme "none" fails without a connection. The scenarios use it for a closed gate and a failing metric.
crds: [artifacts/flagger/crd.yaml]
programs:
- name: flagger
  args:
  - -kubeconfig=${KUBECONFIG}
  - -port=${PORT}
  - -mesh-provider=kubernetes
  - -metrics-server=none://prometheus
  - -control-loop-interval=2s
