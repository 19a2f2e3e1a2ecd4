# The release binds its webhooks to every interface. Build a copy that binds them to 127.0.0.1.
crds: [config/crd/full, config/crd/full/clusterstoragecontainer]
webhooks: [config/webhook/manifests.yaml]
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: inferenceservice-config, namespace: default}
  data:
    deploy: '{"defaultDeploymentMode": "Standard"}'
    ingress: '{"ingressGateway": "default/gateway", "ingressDomain": "example.com", "ingressClassName": "web"}'
    inferenceService: '{"resource": {"cpuRequest": "1", "cpuLimit": "1", "memoryRequest": "2Gi", "memoryLimit": "2Gi"}}'
    storageInitializer: '{"image": "storage:1", "cpuRequest": "100m", "cpuLimit": "1", "memoryRequest": "100Mi", "memoryLimit": "1Gi", "cpuModelcar": "10m", "memoryModelcar": "15Mi"}'
    agent: '{"image": "agent:1", "cpuRequest": "100m", "cpuLimit": "1", "memoryRequest": "100Mi", "memoryLimit": "1Gi"}'
    batcher: '{"image": "agent:1", "cpuRequest": "100m", "cpuLimit": "1", "memoryRequest": "100Mi", "memoryLimit": "1Gi"}'
    logger: '{"image": "agent:1", "cpuRequest": "100m", "cpuLimit": "1", "memoryRequest": "100Mi", "memoryLimit": "1Gi"}'
    metricsAggregator: '{}'
programs:
- name: manager
  args: [--metrics-addr=0, --health-probe-addr=0, "--webhook-port=${PORT}"]
  env: [POD_NAMESPACE=default]
