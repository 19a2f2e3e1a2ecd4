name: helmrelease
podSelector: app=web
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web}
  spec:
    interval: 1h
    timeout: 30s
    chart: {spec: {chart: web, sourceRef: {kind: HelmRepository, name: web}}}
    valuesFrom: [{kind: ConfigMap, name: values}]
steps:
- name: installing
  action: installed; Helm waits for the pods
  state: Progressing
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {username: flux, password: none}}
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: {name: web}
    spec: {interval: 1h, url: "http://127.0.0.1:${PORT2}/charts/private", secretRef: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: values}, data: {values.yaml: "image: web:2"}}
  until: {pods: 2, ready: 0}
- name: ready
  action: installed and ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {keepsPods: true}
- name: upgrade-failed
  action: unpullable image; the upgrade timed out; old pods serve
  state: Degraded
  lifecycle: Running
  set: {/spec/values: {image: "web:typo"}}
  kubelet: [{image: "web:typo", are: unpullable}, {are: ready}]
  until: {pods: 3, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: suspended-broken
  action: suspended after the failure
  state: Degraded
  lifecycle: Suspended
  set: {/spec/suspend: true}
- name: repaired
  action: good values, and resumed
  state: Healthy
  lifecycle: Running
  set: {/spec/suspend: false, /spec/values: null}
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
