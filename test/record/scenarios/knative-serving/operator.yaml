# The release listens on every interface. Build a program that starts only its controllers of configurations,
# labels, revisions, routes, services and domain mappings, and has no listener and no cloud's registry login.
crds: [config/core/300-resources, config/core/300-imagecache.yaml]
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config-deployment, namespace: default}
  data: {queue-sidecar-image: "queue:1"}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: config-network, namespace: default}
  data: {autocreate-cluster-domain-claims: "true"}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-domain, namespace: default}, data: {example.com: ""}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-autoscaler, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-defaults, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-features, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-gc, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-logging, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-observability, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-tracing, namespace: default}}
programs:
- name: controller
  env: [SYSTEM_NAMESPACE=default]
- name: standin
  args: [knative-serving]
