apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  creationTimestamp: "2027-01-02T17:50:49Z"
  generation: 3
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:health': {.: {}, 'f:message': {}, 'f:status': {}}, 'f:resources': {}, 'f:resourcesCount': {}}}
    manager: argocd-applicationset-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:51:09Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:generators': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:name': {}}, 'f:spec': {.: {}, 'f:destination': {.: {}, 'f:namespace': {}, 'f:server': {}}, 'f:project': {}, 'f:source': {.: {}, 'f:path': {}, 'f:repoURL': {}, 'f:targetRevision': {}}, 'f:syncPolicy': {.: {}, 'f:automated': {.: {}, 'f:prune': {}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:51:09Z"
  name: web
  namespace: applicationset
  resourceVersion: "432"
  uid: bd03f88f-9ab6-4230-8859-71996d82ada6
spec:
  generators:
  - list:
      elements:
      - path: v1
  template:
    metadata:
      name: web
    spec:
      destination:
        namespace: applicationset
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
  - lastTransitionTime: "2027-01-02T17:51:09Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "False"
    type: ErrorOccurred
  - lastTransitionTime: "2027-01-02T17:50:50Z"
    message: Successfully generated parameters for all Applications
    reason: ParametersGenerated
    status: "True"
    type: ParametersGenerated
  - lastTransitionTime: "2027-01-02T17:51:09Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "True"
    type: ResourcesUpToDate
  health:
    message: All applications have been generated successfully
    status: Healthy
  resources:
  - group: argoproj.io
    health:
      status: Healthy
    kind: Application
    name: web
    namespace: applicationset
    status: Synced
    version: v1alpha1
  resourcesCount: 1
