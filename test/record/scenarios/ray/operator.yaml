# SOURCE is KubeRay's folder ray-operator. A RayJob or RayService would need a Ray dashboard to call.
crds: [config/crd/bases]
programs:
- {name: kuberay-operator, args: [--metrics-addr=0, --health-probe-bind-address=0, --enable-leader-election=false]}
