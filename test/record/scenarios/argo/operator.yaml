# SOURCE holds the trees argo-rollouts and argo-workflows.
crds: [argo-rollouts/manifests/crds, argo-workflows/manifests/base/crds/full]
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: argo-rollouts}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: workflow-controller-configmap, namespace: default}}
programs:
- name: rollouts-controller
  args: ["--kubeconfig=${KUBECONFIG}", --leader-elect=false, --metricsport=0, --healthzPort=0]
# Every container needs a command, or this controller asks the image's registry for it.
- name: workflow-controller
  args: ["--kubeconfig=${KUBECONFIG}", --executor-image=argoexec:1, --qps=100]
  env: [LEADER_ELECTION_DISABLE=true]
