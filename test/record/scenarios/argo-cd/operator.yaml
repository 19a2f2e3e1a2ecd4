crds: [manifests/crds]
# Argo CD's own namespace is default.
manifests: |
  {apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm, namespace: default, labels: {app.kubernetes.io/part-of: argocd}}}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: argocd-secret, namespace: default, labels: {app.kubernetes.io/part-of: argocd}}
  stringData: {server.secretkey: none}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: default}
  spec: {sourceRepos: ["*"], sourceNamespaces: ["*"], destinations: [{server: "*", namespace: "*"}]}
programs:
- {name: origin, args: ["-port=${PORT2}"], env: ["PATH=/usr/local/bin:/usr/bin"]}
- {name: redis-server, args: [--bind, 127.0.0.1, --port, "${PORT3}", --save, ""]}
- name: argocd-repo-server
  args:
  - --address=127.0.0.1
  - --port=${PORT4}
  - --metrics-address=127.0.0.1
  - --metrics-port=0
  - --redis=127.0.0.1:${PORT3}
  - --disable-tls
  - --client-ca-path=
  env:
  - PATH=/usr/local/bin:/usr/bin:${SOURCE}/hack
  - ARGOCD_GPG_ENABLED=false
  - ARGOCD_ASK_PASS_SOCK=${HOME}/ask.sock
  - ARGOCD_PLUGINSOCKFILEPATH=${HOME}/logs
- name: argocd-application-controller
  args:
  - --metrics-port=0
  - --redis=127.0.0.1:${PORT3}
  - --repo-server=127.0.0.1:${PORT4}
  - --repo-server-plaintext
  - --application-namespaces=*
  # With this, kubernetes.default.svc stands for the cluster in KUBECONFIG.
  env: [ARGOCD_FAKE_IN_CLUSTER=true]
- name: argocd-applicationset-controller
  args:
  - --metrics-addr=0
  - --probe-addr=0
  - --webhook-addr=127.0.0.1:0
  - --argocd-repo-server=127.0.0.1:${PORT4}
  - --repo-server-plaintext
  - --applicationset-namespaces=*
  - --enable-scm-providers=false
  env: [ARGOCD_FAKE_IN_CLUSTER=true]
