image: {repository: registry.example.com/kinterpret, tag: "1.10", pullPolicy: Always, pullSecrets: [registry]}
extraArgs: [--hub-version=1.30]
customizationConfigMaps: [more]
tls: {source: cert-manager, dnsNames: [hooks.example.com]}
service: {type: LoadBalancer, annotations: {example.com/internal: "true"}}
networkPolicy:
  karmadaNamespace: karmada
  from: [{ipBlock: {cidr: 203.0.113.0/24}}]
monitoring: {serviceMonitor: true, alerts: true, dashboard: true, labels: {release: stack}}
priorityClassName: system-cluster-critical
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: control-plane, operator: Exists}]
