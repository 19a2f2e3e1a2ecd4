apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TCPRoute
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 1
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:parentRefs': {}, 'f:rules': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:08Z"
  name: web
  namespace: tcproute
  resourceVersion: "320"
  uid: 26d8d9bb-92cb-4527-b30a-76aee38d89d5
spec:
  parentRefs:
  - group: gateway.networking.k8s.io
    kind: Gateway
    name: shared
    namespace: default
    sectionName: tcp
  rules:
  - backendRefs:
    - group: ""
      kind: Service
      name: web
      port: 80
      weight: 1
