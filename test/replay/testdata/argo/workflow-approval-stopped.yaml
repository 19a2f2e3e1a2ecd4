apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: ddbddf99e43d1904817e70ee22a564b9
  creationTimestamp: "2027-01-02T17:57:10Z"
  generation: 4
  labels:
    workflows.argoproj.io/completed: "true"
    workflows.argoproj.io/phase: Failed
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:entrypoint': {}, 'f:shutdown': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:57:15Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:finishedAt': {}, 'f:message': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:id': {}, 'f:message': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:57:21Z"
  name: wf
  namespace: workflow-approval
  resourceVersion: "352"
  uid: 9d0462a0-b64d-4560-ae0c-fc8e8e5c66a2
spec:
  arguments: {}
  entrypoint: main
  shutdown: Stop
  templates:
  - inputs: {}
    metadata: {}
    name: main
    outputs: {}
    suspend: {}
status:
  artifactGCStatus:
    notSpecified: true
  artifactRepositoryRef:
    artifactRepository: {}
    default: true
  conditions:
  - status: "False"
    type: PodRunning
  - status: "True"
    type: Completed
  finishedAt: "2027-01-02T17:57:21Z"
  message: Stopped with strategy 'Stop'
  nodes:
    wf:
      displayName: wf
      finishedAt: "2027-01-02T17:57:21Z"
      id: wf
      message: Stopped with strategy 'Stop'
      name: wf
      phase: Failed
      progress: 0/1
      startedAt: "2027-01-02T17:57:11Z"
      templateName: main
      templateScope: local/wf
      type: Suspend
  phase: Failed
  progress: 0/1
  startedAt: "2027-01-02T17:57:11Z"
