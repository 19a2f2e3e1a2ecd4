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
