apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  creationTimestamp: "2027-01-02T17:50:47Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:50:47Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:controllerNamespace': {}, 'f:health': {.: {}, 'f:lastTransitionTime': {}, 'f:status': {}}, 'f:reconciledAt': {}, 'f:resourceHealthSource': {}, 'f:resources': {}, 'f:sourceType': {}, 'f:sync': {.: {}, 'f:comparedTo': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}, 'f:revision': {}, 'f:status': {}}}}
    manager: argocd-application-controller
    operation: Update
    time: "2027-01-02T17:50:56Z"
  name: web
  namespace: application-manual
  resourceVersion: "276"
  uid: 00fbcc02-7f80-4965-8fff-ca2dda287e12
spec:
  destination:
    namespace: application-manual
    server: https://kubernetes.default.svc
  project: default
  source:
    path: v1
    repoURL: http://127.0.0.1:41729/git/public
    targetRevision: main
status:
  controllerNamespace: default
  health:
    lastTransitionTime: "2027-01-02T17:50:56Z"
    status: Missing
  reconciledAt: "2027-01-02T17:50:48Z"
  resourceHealthSource: appTree
  resources:
  - group: apps
    kind: Deployment
    name: web
    namespace: application-manual
    status: OutOfSync
    version: v1
  sourceType: Directory
  sync:
    comparedTo:
      destination:
        namespace: application-manual
        server: https://kubernetes.default.svc
      source:
        path: v1
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    status: OutOfSync
