apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: 5569707df55faa7d61f26f5774982965
  creationTimestamp: "2027-01-02T18:02:22Z"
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
    time: "2027-01-02T18:02:35Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:finishedAt': {}, 'f:message': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:children': {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:id': {}, 'f:message': {}, 'f:name': {}, 'f:outboundNodes': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-2992631773': {.: {}, 'f:boundaryID': {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:id': {}, 'f:message': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-511703626': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:id': {}, 'f:message': {}, 'f:name': {}, 'f:nodeFlag': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T18:02:43Z"
  name: wf
  namespace: workflow-approval
  resourceVersion: "282"
  uid: 2433b84c-e236-4524-b5fa-d8f0dfe10a66
spec:
  arguments: {}
  entrypoint: main
  shutdown: Stop
  templates:
  - inputs: {}
    metadata: {}
    name: main
    outputs: {}
    steps:
    - - arguments: {}
        name: approve
        template: wait
    - - arguments: {}
        name: work
        template: a
  - inputs: {}
    metadata: {}
    name: wait
    outputs: {}
    suspend: {}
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
  finishedAt: "2027-01-02T18:02:43Z"
  message: Stopped with strategy 'Stop'
  nodes:
    wf:
      children:
      - wf-511703626
      displayName: wf
      finishedAt: "2027-01-02T18:02:43Z"
      id: wf
      message: child 'wf-2992631773' failed
      name: wf
      outboundNodes:
      - wf-2992631773
      phase: Failed
      progress: 0/1
      startedAt: "2027-01-02T18:02:32Z"
      templateName: main
      templateScope: local/wf
      type: Steps
    wf-2992631773:
      boundaryID: wf
      displayName: approve
      finishedAt: "2027-01-02T18:02:43Z"
      id: wf-2992631773
      message: Stopped with strategy 'Stop'
      name: wf[0].approve
      phase: Failed
      progress: 0/1
      startedAt: "2027-01-02T18:02:32Z"
      templateName: wait
      templateScope: local/wf
      type: Suspend
    wf-511703626:
      boundaryID: wf
      children:
      - wf-2992631773
      displayName: '[0]'
      finishedAt: "2027-01-02T18:02:43Z"
      id: wf-511703626
      message: child 'wf-2992631773' failed
      name: wf[0]
      nodeFlag: {}
      phase: Failed
      progress: 0/1
      startedAt: "2027-01-02T18:02:32Z"
      templateScope: local/wf
      type: StepGroup
  phase: Failed
  progress: 0/1
  startedAt: "2027-01-02T18:02:32Z"
