apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  creationTimestamp: "2027-01-02T17:50:49Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:50:49Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:health': {.: {}, 'f:lastTransitionTime': {}, 'f:status': {}}, 'f:sync': {.: {}, 'f:status': {}}}}
    manager: argocd-application-controller
    operation: Update
    time: "2027-01-02T17:50:50Z"
  name: web
  namespace: application-no-project
  resourceVersion: "256"
  uid: 40e62522-9568-42ba-90e4-5ceff95d100a
spec:
  destination:
    namespace: application-no-project
    server: https://kubernetes.default.svc
  project: none
  source:
    path: v1
    repoURL: http://127.0.0.1:41729/git/public
    targetRevision: main
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:50:49Z"
    message: Application referencing project none which does not exist
    type: InvalidSpecError
  health:
    lastTransitionTime: "2027-01-02T17:50:50Z"
    status: Unknown
  sync:
    status: Unknown
