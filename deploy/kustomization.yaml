# "kinterpret serve", for the cluster that runs Karmada's controllers. It needs cert-manager.
# Apply it with "kubectl apply --server-side -k", without which the customizations are limited to 256 KiB.
# crds/ and admission.yaml are left out, because Karmada has its own. monitoring/ is for Prometheus.
# See docs/serving.md; docs/switching.md says how to point Karmada at it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kinterpret
resources:
  - namespace.yaml
  - certificate.yaml
  - networkpolicy.yaml
  - server.yaml
images:
  - name: kinterpret
    newName: kinterpret
    newTag: latest
configMapGenerator:
  - name: kinterpret-customizations
    files:
      - customizations.yaml
generatorOptions:
  # The server reloads the files, so an edit needs no new pods.
  disableNameSuffixHash: true
  annotations:
    argocd.argoproj.io/sync-options: ServerSideApply=true
