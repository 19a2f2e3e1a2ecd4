# Do not run the released programs on a network: no setting binds their probes, Knative's probes,
# Knative's profiling server or the webhook's server to loopback. The recorded ones were changed to listen there.
# The webhook admits only what hooks.yaml makes, so other runs lack its defaults. Only the stored versions are used.
crds: [config/300-crds]
# An empty config-observability leaves the metrics port closed.
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: tekton}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-defaults, namespace: tekton}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-events, namespace: tekton}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-observability, namespace: tekton}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-spire, namespace: tekton}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-tracing, namespace: tekton}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-wait-exponential-backoff, namespace: tekton}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: feature-flags, namespace: tekton}}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: tekton}
  webhooks:
  - name: defaulting.tekton.dev
    clientConfig: {url: "https://127.0.0.1:${PORT}/defaulting", caBundle: "${CA}"}
    admissionReviewVersions: [v1]
    sideEffects: None
    rules: [{apiGroups: [tekton.dev], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: ["*"]}]
    matchConditions: [{name: hooks, expression: 'request.namespace.contains("-hooks")'}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: tekton}
  webhooks:
  - name: validation.tekton.dev
    clientConfig: {url: "https://127.0.0.1:${PORT}/resource-validation", caBundle: "${CA}"}
    admissionReviewVersions: [v1]
    sideEffects: None
    rules: [{apiGroups: [tekton.dev], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: ["*"]}]
    matchConditions: [{name: hooks, expression: 'request.namespace.contains("-hooks")'}]
programs:
# Every step of a scenario needs a command, or the controller asks the image's registry for one.
- name: tekton-controller
  args:
  - -kubeconfig=${KUBECONFIG}
  - -disable-ha
  - -entrypoint-image=entrypoint:1
  - -nop-image=nop:1
  - -sidecarlogresults-image=results:1
  - -workingdirinit-image=init:1
  - -shell-image=shell:1
  - -shell-image-win=shell:1
  env: [SYSTEM_NAMESPACE=tekton, PROBES_PORT=0, PROFILING_PORT=0]
- name: tekton-webhook
  env: [SYSTEM_NAMESPACE=tekton, PROBES_PORT=0, PROFILING_PORT=0, "WEBHOOK_PORT=${PORT}"]
kubectl:
- - patch
  - crd
  - taskruns.tekton.dev
  - pipelineruns.tekton.dev
  - tasks.tekton.dev
  - pipelines.tekton.dev
  - stepactions.tekton.dev
  - --type=merge
  - '--patch={"spec":{"conversion":{"strategy":"None","webhook":null}}}'
- - create
  - secret
  - generic
  - webhook-certs
  - --namespace=tekton
  - --from-file=server-key.pem=${CERTS}/tls.key
  - --from-file=server-cert.pem=${CERTS}/tls.crt
  - --from-file=ca-cert.pem=${CERTS}/ca.crt
