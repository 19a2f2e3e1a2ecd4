apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  creationTimestamp: "2027-01-02T17:50:49Z"
  generation: 8
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}, 'f:syncPolicy': {.: {}, 'f:automated': {.: {}, 'f:prune': {}}, 'f:retry': {.: {}, 'f:backoff': {.: {}, 'f:duration': {}}, 'f:limit': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:50:49Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:controllerNamespace': {}, 'f:health': {.: {}, 'f:lastTransitionTime': {}, 'f:status': {}}, 'f:operationState': {.: {}, 'f:finishedAt': {}, 'f:message': {}, 'f:operation': {.: {}, 'f:initiatedBy': {.: {}, 'f:automated': {}}, 'f:retry': {.: {}, 'f:backoff': {.: {}, 'f:duration': {}}, 'f:limit': {}}, 'f:sync': {.: {}, 'f:prune': {}, 'f:revision': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}, 'f:phase': {}, 'f:retryCount': {}, 'f:startedAt': {}, 'f:syncResult': {.: {}, 'f:resources': {}, 'f:revision': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}}, 'f:reconciledAt': {}, 'f:resourceHealthSource': {}, 'f:resources': {}, 'f:sourceHydrator': {}, 'f:sourceType': {}, 'f:summary': {}, 'f:sync': {.: {}, 'f:comparedTo': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}}, 'f:revision': {}, 'f:status': {}}}}
    manager: argocd-application-controller
    operation: Update
    time: "2027-01-02T17:51:39Z"
  name: web
  namespace: application-unsyncable
  resourceVersion: "545"
  uid: 1c4a83b4-ba81-41c2-9021-718d18027e99
spec:
  destination:
    namespace: none
    server: https://kubernetes.default.svc
  project: default
  source:
    path: v1
    repoURL: http://127.0.0.1:41729/git/public
    targetRevision: main
  syncPolicy:
    automated:
      prune: true
    retry:
      backoff:
        duration: 20s
      limit: 1
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:51:39Z"
    message: 'Failed last sync attempt to [5dffbceda7c14ccc39588ad6a4e2733d249e7253]: one or more objects failed to apply, reason: namespaces "none" not found (retried 1 times).'
    type: SyncError
  controllerNamespace: default
  health:
    lastTransitionTime: "2027-01-02T17:50:57Z"
    status: Missing
  operationState:
    finishedAt: "2027-01-02T17:51:39Z"
    message: 'one or more objects failed to apply, reason: namespaces "none" not found (retried 1 times).'
    operation:
      initiatedBy:
        automated: true
      retry:
        backoff:
          duration: 20s
        limit: 1
      sync:
        prune: true
        revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
        source:
          path: v1
          repoURL: http://127.0.0.1:41729/git/public
          targetRevision: main
    phase: Failed
    retryCount: 1
    startedAt: "2027-01-02T17:50:57Z"
    syncResult:
      resources:
      - group: apps
        hookPhase: Failed
        images:
        - web:1
        kind: Deployment
        message: namespaces "none" not found
        name: web
        namespace: none
        status: SyncFailed
        syncPhase: Sync
        version: v1
      revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
      source:
        path: v1
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
  reconciledAt: "2027-01-02T17:51:39Z"
  resourceHealthSource: appTree
  resources:
  - group: apps
    kind: Deployment
    name: web
    namespace: none
    status: OutOfSync
    version: v1
  sourceHydrator: {}
  sourceType: Directory
  summary: {}
  sync:
    comparedTo:
      destination:
        namespace: none
        server: https://kubernetes.default.svc
      source:
        path: v1
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
    revision: 5dffbceda7c14ccc39588ad6a4e2733d249e7253
    status: OutOfSync
