apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  creationTimestamp: "2027-01-02T17:50:49Z"
  generation: 31
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}, 'f:syncPolicy': {.: {}, 'f:automated': {.: {}, 'f:prune': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:51:19Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:controllerNamespace': {}, 'f:health': {.: {}, 'f:lastTransitionTime': {}, 'f:status': {}}, 'f:history': {}, 'f:operationState': {.: {}, 'f:finishedAt': {}, 'f:message': {}, 'f:operation': {.: {}, 'f:initiatedBy': {.: {}, 'f:automated': {}}, 'f:retry': {.: {}, 'f:limit': {}}, 'f:sync': {.: {}, 'f:prune': {}, 'f:revision': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}, 'f:phase': {}, 'f:startedAt': {}, 'f:syncResult': {.: {}, 'f:resources': {}, 'f:revision': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}, 'f:reconciledAt': {}, 'f:resourceHealthSource': {}, 'f:resources': {}, 'f:sourceHydrator': {}, 'f:sourceType': {}, 'f:summary': {.: {}, 'f:images': {}}, 'f:sync': {.: {}, 'f:comparedTo': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}, 'f:revision': {}, 'f:status': {}}}}
    manager: argocd-application-controller
    operation: Update
    time: "2027-01-02T17:51:22Z"
  name: web
  namespace: application
  resourceVersion: "537"
  uid: e418f7fa-df92-4e6e-bde3-d2c3faeb66be
spec:
  destination:
    namespace: application
    server: https://kubernetes.default.svc
  project: default
  source:
    path: v2
    repoURL: http://127.0.0.1:41729/git/public
    targetRevision: main
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: default
  health:
    lastTransitionTime: "2027-01-02T17:51:22Z"
    status: Healthy
  history:
  - deployStartedAt: "2027-01-02T17:50:56Z"
    deployedAt: "2027-01-02T17:50:59Z"
    id: 0
    initiatedBy:
      automated: true
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    source:
      path: v1
      repoURL: http://127.0.0.1:41729/git/public
      targetRevision: main
  - deployStartedAt: "2027-01-02T17:51:09Z"
    deployedAt: "2027-01-02T17:51:10Z"
    id: 1
    initiatedBy:
      automated: true
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    source:
      path: typo
      repoURL: http://127.0.0.1:41729/git/public
      targetRevision: main
  - deployStartedAt: "2027-01-02T17:51:19Z"
    deployedAt: "2027-01-02T17:51:20Z"
    id: 2
    initiatedBy:
      automated: true
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    source:
      path: v2
      repoURL: http://127.0.0.1:41729/git/public
      targetRevision: main
  operationState:
    finishedAt: "2027-01-02T17:51:20Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
        source:
          path: v2
          repoURL: http://127.0.0.1:41729/git/public
          targetRevision: main
    phase: Succeeded
    startedAt: "2027-01-02T17:51:19Z"
    syncResult:
      resources:
      - group: apps
        hookPhase: Running
        images:
        - web:2
        kind: Deployment
        message: deployment.apps/web configured
        name: web
        namespace: application
        status: Synced
        syncPhase: Sync
        version: v1
      revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
      source:
        path: v2
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
  reconciledAt: "2027-01-02T17:51:21Z"
  resourceHealthSource: appTree
  resources:
  - group: apps
    kind: Deployment
    name: web
    namespace: application
    status: Synced
    version: v1
  sourceHydrator: {}
  sourceType: Directory
  summary:
    images:
    - web:2
  sync:
    comparedTo:
      destination:
        namespace: application
        server: https://kubernetes.default.svc
      source:
        path: v2
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    status: Synced
