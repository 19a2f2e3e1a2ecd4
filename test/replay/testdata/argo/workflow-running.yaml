apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: a23ae2406668546b56537a59064ecc39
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
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:children': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-511703626': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:nodeFlag': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-881107586': {.: {}, 'f:boundaryID': {}, 'f:displayName': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:34:31Z"
  name: wf
  namespace: workflow
  resourceVersion: "873"
  uid: 6c666c32-91fc-4a19-a23b-f1942d92a6f0
spec:
  arguments: {}
  entrypoint: main
  templates:
  - inputs: {}
    metadata: {}
    name: main
    outputs: {}
    steps:
    - - arguments: {}
        name: first
        template: a
    - - arguments: {}
        name: second
        template: a
    - - arguments: {}
        name: third
        template: a
      - arguments: {}
        name: fourth
        template: b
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
    name: a
    outputs: {}
  - container:
      command:
      - work
      image: work:1
      name: ""
      resources:
        requests:
          cpu: "2"
    inputs: {}
    metadata: {}
    name: b
    outputs: {}
status:
  artifactGCStatus:
    notSpecified: true
  artifactRepositoryRef:
    artifactRepository: {}
    default: true
  conditions:
  - status: "True"
    type: PodRunning
  nodes:
    wf:
      children:
      - wf-511703626
      displayName: wf
      id: wf
      name: wf
      phase: Running
      progress: 0/1
      startedAt: "2027-01-02T17:34:27Z"
      templateName: main
      templateScope: local/wf
      type: Steps
    wf-511703626:
      boundaryID: wf
      children:
      - wf-881107586
      displayName: '[0]'
      id: wf-511703626
      name: wf[0]
      nodeFlag: {}
      phase: Running
      progress: 0/1
      startedAt: "2027-01-02T17:34:27Z"
      templateScope: local/wf
      type: StepGroup
    wf-881107586:
      boundaryID: wf
      displayName: first
      hostNodeName: node-1
      id: wf-881107586
      name: wf[0].first
      phase: Running
      progress: 0/1
      startedAt: "2027-01-02T17:34:27Z"
      taskResultSynced: true
      templateName: a
      templateScope: local/wf
      type: Pod
  phase: Running
  progress: 0/1
  startedAt: "2027-01-02T17:34:27Z"
