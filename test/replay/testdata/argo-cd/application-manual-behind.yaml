apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  creationTimestamp: "2027-01-02T17:50:47Z"
  generation: 11
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:controllerNamespace': {}, 'f:health': {.: {}, 'f:lastTransitionTime': {}, 'f:status': {}}, 'f:history': {}, 'f:operationState': {.: {}, 'f:finishedAt': {}, 'f:message': {}, 'f:operation': {.: {}, 'f:initiatedBy': {}, 'f:retry': {}, 'f:sync': {}}, 'f:phase': {}, 'f:startedAt': {}, 'f:syncResult': {.: {}, 'f:resources': {}, 'f:revision': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}, 'f:reconciledAt': {}, 'f:resourceHealthSource': {}, 'f:resources': {}, 'f:sourceType': {}, 'f:summary': {.: {}, 'f:images': {}}, 'f:sync': {.: {}, 'f:comparedTo': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}, 'f:revision': {}, 'f:status': {}}}}
    manager: argocd-application-controller
    operation: Update
    time: "2027-01-02T17:51:08Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:51:08Z"
  name: web
  namespace: application-manual
  resourceVersion: "428"
  uid: 00fbcc02-7f80-4965-8fff-ca2dda287e12
spec:
  destination:
    namespace: application-manual
    server: https://kubernetes.default.svc
  project: default
  source:
    path: v2
    repoURL: http://127.0.0.1:41729/git/public
    targetRevision: main
status:
  controllerNamespace: default
  health:
    lastTransitionTime: "2027-01-02T17:51:03Z"
    status: Healthy
  history:
  - deployStartedAt: "2027-01-02T17:51:00Z"
    deployedAt: "2027-01-02T17:51:02Z"
    id: 0
    initiatedBy: {}
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    source:
      path: v1
      repoURL: http://127.0.0.1:41729/git/public
      targetRevision: main
  operationState:
    finishedAt: "2027-01-02T17:51:02Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy: {}
      retry: {}
      sync: {}
    phase: Succeeded
    startedAt: "2027-01-02T17:51:00Z"
    syncResult:
      resources:
      - group: apps
        hookPhase: Running
        images:
        - web:1
        kind: Deployment
        message: deployment.apps/web created
        name: web
        namespace: application-manual
        status: Synced
        syncPhase: Sync
        version: v1
      revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
      source:
        path: v1
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
  reconciledAt: "2027-01-02T17:51:08Z"
  resourceHealthSource: appTree
  resources:
  - group: apps
    kind: Deployment
    name: web
    namespace: application-manual
    status: OutOfSync
    version: v1
  sourceType: Directory
  summary:
    images:
    - web:1
  sync:
    comparedTo:
      destination:
        namespace: application-manual
        server: https://kubernetes.default.svc
      source:
        path: v2
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    status: OutOfSync
