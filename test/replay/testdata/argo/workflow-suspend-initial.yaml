apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: ca519d1c1fd403d60c65ad246b83ce4c
  creationTimestamp: "2027-01-02T17:34:24Z"
  generation: 2
  labels:
    workflows.argoproj.io/completed: "false"
    workflows.argoproj.io/phase: Running
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:entrypoint': {}, 'f:suspend': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:24Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:34:27Z"
  name: wf
  namespace: workflow-suspend
  resourceVersion: "673"
  uid: 9d6afff3-ebe9-46f6-9bbe-1192d0bdf8d1
spec:
  arguments: {}
  entrypoint: main
  suspend: true
  templates:
  - container:
      command:
      - work
      image: work:1
      name: ""
      resources:
        requests:
          cpu: 500m
    inputs: {}
    metadata: {}
    name: main
    outputs: {}
status:
  artifactGCStatus:
    notSpecified: true
  artifactRepositoryRef:
    artifactRepository: {}
    default: true
  phase: Running
  progress: 0/0
  startedAt: "2027-01-02T17:34:27Z"
