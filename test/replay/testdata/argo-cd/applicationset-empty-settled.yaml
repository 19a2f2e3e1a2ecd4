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
  namespace: applicationset-empty
  resourceVersion: "255"
  uid: 82236c96-5a21-4e67-a19b-3586ad62f1b8
spec:
  generators:
  - list:
      elements: []
  template:
    metadata:
      name: web
    spec:
      destination:
        namespace: applicationset-empty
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
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "False"
    type: ErrorOccurred
  - lastTransitionTime: "2027-01-02T17:50:50Z"
    message: Successfully generated parameters for all Applications
    reason: ParametersGenerated
    status: "True"
    type: ParametersGenerated
  - lastTransitionTime: "2027-01-02T17:50:50Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "True"
    type: ResourcesUpToDate
  health:
    message: All applications have been generated successfully
    status: Healthy
