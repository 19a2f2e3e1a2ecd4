apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  creationTimestamp: "2027-01-02T17:50:49Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:generators': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:name': {}}, 'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}, 'f:syncPolicy': {.: {}, 'f:automated': {.: {}, 'f:prune': {}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:50:54Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:health': {.: {}, 'f:message': {}, 'f:status': {}}, 'f:resources': {}, 'f:resourcesCount': {}}}
    manager: argocd-applicationset-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:50:56Z"
  name: web
  namespace: applicationset-git
  resourceVersion: "266"
  uid: 2aa05bd5-0b06-48a6-b926-4f779daee598
spec:
  generators:
  - git:
      directories:
      - path: v1
      repoURL: http://127.0.0.1:41729/git/public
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
  - lastTransitionTime: "2027-01-02T17:50:56Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "False"
    type: ErrorOccurred
  - lastTransitionTime: "2027-01-02T17:50:56Z"
    message: Successfully generated parameters for all Applications
    reason: ParametersGenerated
    status: "True"
    type: ParametersGenerated
  - lastTransitionTime: "2027-01-02T17:50:56Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "True"
    type: ResourcesUpToDate
  health:
    message: All applications have been generated successfully
    status: Healthy
  resources:
  - group: argoproj.io
    health: {}
    kind: Application
    name: web
    namespace: applicationset-git
    version: v1alpha1
  resourcesCount: 1
