# The release listens on every interface. Build a program that starts only its controllers of
# brokers, triggers and subscriptions, and has no listener.
crds: [config/core/resources, config/channels/in-memory-channel/resources]
# The controller only checks that the broker's servers have an address.
manifests: |
  {apiVersion: v1, kind: Endpoints, metadata: {name: broker-filter, namespace: default}, subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 80}]}]}
  ---
  {apiVersion: v1, kind: Endpoints, metadata: {name: broker-ingress, namespace: default}, subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 80}]}]}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-features, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-kreference-mapping, namespace: default}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: config-br-defaults, namespace: default}}
programs:
- name: controller
  env: [SYSTEM_NAMESPACE=default]
- name: standin
  args: [knative-channels]
