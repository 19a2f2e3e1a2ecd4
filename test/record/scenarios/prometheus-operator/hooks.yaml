name: prometheus-mounts
podSelector: "app.kubernetes.io/name=prometheus,app.kubernetes.io/instance=main"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main}
  spec: {replicas: 2, image: "monitor:1", resources: {requests: {cpu: 1}}, secrets: [login], configMaps: [settings]}
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Available")].status}': "True"}}
  hooks: {keepsPods: true}
---
name: alertmanager-mounts
podSelector: "app.kubernetes.io/name=alertmanager,app.kubernetes.io/instance=main"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main}
  spec: {replicas: 2, image: "monitor:1", resources: {requests: {cpu: 1}}, secrets: [login], configMaps: [settings]}
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Available")].status}': "True"}}
  hooks: {keepsPods: true}
---
name: thanosruler-mounts
podSelector: "app.kubernetes.io/name=thanos-ruler,app.kubernetes.io/instance=main"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: ThanosRuler
  metadata: {name: main}
  spec: {replicas: 2, image: "monitor:1", resources: {requests: {cpu: 1}}, queryConfig: {name: login, key: query}}
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {query: "[]"}}]
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Available")].status}': "True"}}
  hooks: {keepsPods: true}
---
name: servicemonitor-hooks
object:
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  metadata: {name: web}
  spec:
    selector: {matchLabels: {app: web}}
    endpoints:
    - port: metrics
      basicAuth: {username: {name: user, key: name}, password: {name: login, key: password}}
      tlsConfig: {ca: {secret: {name: authority, key: ca.crt}}}
    - port: admin
      oauth2:
        clientId: {configMap: {name: client, key: id}}
        clientSecret: {name: client, key: secret}
        tokenUrl: https://login.example.com
      proxyUrl: http://proxy.example.com
      proxyConnectHeader: {Authorization: [{name: proxy, key: header}]}
steps:
- apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: user}, stringData: {name: web}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: none}}
  - {apiVersion: v1, kind: Secret, metadata: {name: authority}, data: {ca.crt: "${CA}"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: client}, data: {id: web}}
  - {apiVersion: v1, kind: Secret, metadata: {name: client}, stringData: {secret: none}}
  - {apiVersion: v1, kind: Secret, metadata: {name: proxy}, stringData: {header: none}}
  - {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: main}, spec: {serviceMonitorSelector: {}}}
  until: {fields: {'{.status.bindings[0].conditions[0].status}': "True"}}
  hooks:
    given: [Prometheus]
    skip: {prepare: "the operator's first status has no metadata, so the hub loses its annotations' ownership and rightly takes it again"}
