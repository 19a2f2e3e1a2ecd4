apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  creationTimestamp: "2027-01-02T17:50:49Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:directory': {.: {}, 'f:recurse': {}}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}, 'f:syncPolicy': {.: {}, 'f:automated': {.: {}, 'f:prune': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:50:49Z"
  name: web
  namespace: application
  resourceVersion: "250"
  uid: e418f7fa-df92-4e6e-bde3-d2c3faeb66be
spec:
  destination:
    namespace: application
    server: https://kubernetes.default.svc
  project: default
  source:
    directory:
      recurse: false
    path: v1
    repoURL: http://127.0.0.1:41729/git/public
    targetRevision: main
  syncPolicy:
    automated:
      prune: true
