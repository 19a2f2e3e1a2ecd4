apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: ce7ba5861743b59844fda4a1ae8779ba
  creationTimestamp: "2027-01-02T17:34:24Z"
  generation: 3
  labels:
    workflows.argoproj.io/completed: "false"
    workflows.argoproj.io/phase: Running
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:entrypoint': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:24Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:displayName': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:message': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:34:31Z"
  name: wf
  namespace: workflow-bad-image
  resourceVersion: "868"
  uid: c21f8348-f311-4407-9cb9-bcb035e71b52
spec:
  arguments: {}
  entrypoint: main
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
  conditions:
  - status: "False"
    type: PodRunning
  nodes:
    wf:
      displayName: wf
      hostNodeName: node-2
      id: wf
      message: ImagePullBackOff
      name: wf
      phase: Pending
      progress: 0/1
      startedAt: "2027-01-02T17:34:27Z"
      taskResultSynced: true
      templateName: main
      templateScope: local/wf
      type: Pod
  phase: Running
  progress: 0/1
  startedAt: "2027-01-02T17:34:27Z"
