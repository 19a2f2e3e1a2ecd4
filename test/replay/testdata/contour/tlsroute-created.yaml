apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TLSRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 1
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:hostnames': {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:08Z"
  name: web
  namespace: tlsroute
  resourceVersion: "321"
  uid: 30cffcfb-86d1-4d3a-a036-8b3854a764da
spec:
  hostnames:
  - tlsroute.example.com
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: default
    sectionName: tls
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: web
      port: 80
      weight: 1
