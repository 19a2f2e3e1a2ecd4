# The release serves its health check on port 8080 of every interface. Bind that to loopback in your copy.
crds: [manifests/base/kubeflow.org_mpijobs.yaml]
programs:
- {name: mpi-operator, args: [--lock-namespace=default, --kube-api-qps=50, --kube-api-burst=100]}
