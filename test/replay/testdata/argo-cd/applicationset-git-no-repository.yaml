apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  creationTimestamp: "2027-01-02T17:50:49Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:generators': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:name': {}}, 'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}, 'f:syncPolicy': {.: {}, 'f:automated': {.: {}, 'f:prune': {}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:50:49Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:health': {.: {}, 'f:message': {}, 'f:status': {}}}}
    manager: argocd-applicationset-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:50:50Z"
  name: web
  namespace: applicationset-git
  resourceVersion: "257"
  uid: 2aa05bd5-0b06-48a6-b926-4f779daee598
spec:
  generators:
  - git:
      directories:
      - path: v1
      repoURL: http://127.0.0.1:41729/git/missing
      revision: main
  template:
    metadata:
      name: web
    spec:
      destination:
        namespace: applicationset-git
        server: https://kubernetes.default.svc
      project: default
      source:
        path: '{{path}}'
        repoURL: http://127.0.0.1:41729/git/public
        targetRevision: main
      syncPolicy:
        automated:
          prune: true
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:50:50Z"
    message: |
      error generating params from git: error getting directories from repo: error retrieving Git Directories: rpc error: code = Internal desc = unable to resolve git revision : failed to list refs: repository not found: 404 page not found
    reason: ApplicationGenerationFromParamsError
    status: "True"
    type: ErrorOccurred
  - lastTransitionTime: "2027-01-02T17:50:50Z"
    message: |
      error generating params from git: error getting directories from repo: error retrieving Git Directories: rpc error: code = Internal desc = unable to resolve git revision : failed to list refs: repository not found: 404 page not found
    reason: ErrorOccurred
    status: "False"
    type: ParametersGenerated
  - lastTransitionTime: "2027-01-02T17:50:50Z"
    message: |
      error generating params from git: error getting directories from repo: error retrieving Git Directories: rpc error: code = Internal desc = unable to resolve git revision : failed to list refs: repository not found: 404 page not found
    reason: ErrorOccurred
    status: "False"
    type: ResourcesUpToDate
  health:
    message: |
      error generating params from git: error getting directories from repo: error retrieving Git Directories: rpc error: code = Internal desc = unable to resolve git revision : failed to list refs: repository not found: 404 page not found
    status: Degraded
