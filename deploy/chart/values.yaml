image:
  # A released chart names the released image.
  repository: kinterpret
  # The default is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

replicas: 2

# Further flags of "kinterpret serve", such as --hub-version=1.30.
extraArgs: []

# The text of files of ResourceInterpreterCustomizations, by name: --set-file customizations.shop=shop.yaml
# To remove one, set it to false.
customizations: {}
# Names of your own ConfigMaps with more such files.
customizationConfigMaps: []

tls:
  # Who makes the server's certificate. Karmada holds a fixed copy of the CA, and each source has its own.
  #   helm          The chart, once. It must be able to read the cluster, which under Argo CD and "helm template" it cannot.
  #   cert-manager  cert-manager, which also rotates it.
  #   secret        You, in the Secret secretName, as tls.crt, tls.key and ca.crt.
  source: helm
  secretName: ""
  # Names beside <service>.<namespace>.svc, such as the one that pull-mode agents call.
  dnsNames: []

service:
  type: ClusterIP
  annotations: {}

networkPolicy:
  enabled: true
  karmadaNamespace: karmada-system
  # Further callers, as in a NetworkPolicy's "from".
  from: []

monitoring:
  # These two need the Prometheus operator.
  serviceMonitor: false
  alerts: false
  # The labels by which your Prometheus selects them.
  labels: {}
  # The NetworkPolicy admits the Prometheus pods of this namespace if there is a ServiceMonitor.
  prometheusNamespace: monitoring
  # A ConfigMap with the label that Grafana's sidecar looks for.
  dashboard: false

resources:
  requests:
    cpu: 250m
    memory: 128Mi
  limits:
    # Room for eight scripts at their limit of 64 MiB, and for full queues.
    memory: 1Gi
# Keep it at about four fifths of the limit.
goMemoryLimit: 800MiB

priorityClassName: ""
nodeSelector: {}
tolerations: []
