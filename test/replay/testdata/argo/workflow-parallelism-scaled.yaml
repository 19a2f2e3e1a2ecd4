apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: 24648c508e3bfb68c8cd9474f8319ae7
  creationTimestamp: "2027-01-02T17:34:24Z"
  generation: 5
  labels:
    workflows.argoproj.io/completed: "false"
    workflows.argoproj.io/phase: Running
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:entrypoint': {}, 'f:parallelism': {}, 'f:serviceAccountName': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:35Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:children': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-1345165647': {.: {}, 'f:boundaryID': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-3283535007': {.: {}, 'f:boundaryID': {}, 'f:displayName': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-511703626': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:nodeFlag': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-600003021': {.: {}, 'f:boundaryID': {}, 'f:displayName': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:34:45Z"
  name: wf
  namespace: workflow-parallelism
  resourceVersion: "1233"
  uid: c700deba-0944-4c1f-a163-241e67c76a32
spec:
  arguments: {}
  entrypoint: main
  parallelism: 3
  serviceAccountName: worker
  templates:
  - inputs: {}
    metadata: {}
    name: main
    outputs: {}
    steps:
    - - arguments: {}
        name: each
        template: a
        withItems:
        - 1
        - 2
        - 3
        - 4
  - container:
      command:
      - work
      envFrom:
      - secretRef:
          name: login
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
  nodes:
    wf:
      children:
      - wf-511703626
      displayName: wf
      id: wf
      name: wf
      phase: Running
      progress: 0/3
      startedAt: "2027-01-02T17:34:27Z"
      templateName: main
      templateScope: local/wf
      type: Steps
    wf-1345165647:
      boundaryID: wf
      displayName: each(2:3)
      id: wf-1345165647
      name: wf[0].each(2:3)
      phase: Pending
      progress: 0/1
      startedAt: "2027-01-02T17:34:45Z"
      taskResultSynced: true
      templateName: a
      templateScope: local/wf
      type: Pod
    wf-3283535007:
      boundaryID: wf
      displayName: each(0:1)
      hostNodeName: node-2
      id: wf-3283535007
      name: wf[0].each(0:1)
      phase: Running
      progress: 0/1
      startedAt: "2027-01-02T17:34:27Z"
      taskResultSynced: true
      templateName: a
      templateScope: local/wf
      type: Pod
    wf-511703626:
      boundaryID: wf
      children:
      - wf-3283535007
      - wf-600003021
      - wf-1345165647
      displayName: '[0]'
      id: wf-511703626
      name: wf[0]
      nodeFlag: {}
      phase: Running
      progress: 0/3
      startedAt: "2027-01-02T17:34:27Z"
      templateScope: local/wf
      type: StepGroup
    wf-600003021:
      boundaryID: wf
      displayName: each(1:2)
      hostNodeName: node-0
      id: wf-600003021
      name: wf[0].each(1:2)
      phase: Running
      progress: 0/1
      startedAt: "2027-01-02T17:34:28Z"
      taskResultSynced: true
      templateName: a
      templateScope: local/wf
      type: Pod
  phase: Running
  progress: 0/3
  startedAt: "2027-01-02T17:34:27Z"
