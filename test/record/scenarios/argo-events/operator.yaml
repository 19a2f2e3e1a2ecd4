crds: [manifests/base/crds]
files:
  controller-config.yaml: |
    eventBus:
      nats:
        versions: [{version: "1", natsStreamingImage: "nats-streaming:1", metricsExporterImage: "exporter:1"}]
      jetstream:
        settings: "max_file_store: 1TB"
        streamConfig: "replicas: 3"
        versions:
        - {version: "2", natsImage: "nats:2", metricsExporterImage: "exporter:1", configReloaderImage: "reloader:1", startCommand: nats}
programs:
- {name: argo-events-controller, env: ["ARGO_EVENTS_IMAGE=argo-events:1"]}
