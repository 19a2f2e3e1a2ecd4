apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: a23ae2406668546b56537a59064ecc39
  creationTimestamp: "2027-01-02T17:34:24Z"
  generation: 8
  labels:
    workflows.argoproj.io/completed: "false"
    workflows.argoproj.io/phase: Running
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:entrypoint': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:35Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:children': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-1005532162': {.: {}, 'f:boundaryID': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-1518654956': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:nodeFlag': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-1663152799': {.: {}, 'f:boundaryID': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-1858850195': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:name': {}, 'f:outputs': {.: {}, 'f:exitCode': {}}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-444446055': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:id': {}, 'f:name': {}, 'f:nodeFlag': {}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-511703626': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:id': {}, 'f:name': {}, 'f:nodeFlag': {}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-881107586': {.: {}, 'f:boundaryID': {}, 'f:children': {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:name': {}, 'f:outputs': {.: {}, 'f:exitCode': {}}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:35:43Z"
  name: wf
  namespace: workflow
  resourceVersion: "1573"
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
      progress: 2/4
      startedAt: "2027-01-02T17:34:27Z"
      templateName: main
      templateScope: local/wf
      type: Steps
    wf-1005532162:
      boundaryID: wf
      displayName: fourth
      id: wf-1005532162
      name: wf[2].fourth
      phase: Pending
      progress: 0/1
      startedAt: "2027-01-02T17:35:43Z"
      taskResultSynced: true
      templateName: b
      templateScope: local/wf
      type: Pod
    wf-1518654956:
      boundaryID: wf
      children:
      - wf-1663152799
      - wf-1005532162
      displayName: '[2]'
      id: wf-1518654956
      name: wf[2]
      nodeFlag: {}
      phase: Running
      progress: 0/2
      startedAt: "2027-01-02T17:35:43Z"
      templateScope: local/wf
      type: StepGroup
    wf-1663152799:
      boundaryID: wf
      displayName: third
      id: wf-1663152799
      name: wf[2].third
      phase: Pending
      progress: 0/1
      startedAt: "2027-01-02T17:35:43Z"
      taskResultSynced: true
      templateName: a
      templateScope: local/wf
      type: Pod
    wf-1858850195:
      boundaryID: wf
      children:
      - wf-1518654956
      displayName: second
      finishedAt: "2027-01-02T17:35:08Z"
      hostNodeName: node-1
      id: wf-1858850195
      name: wf[1].second
      outputs:
        exitCode: "0"
      phase: Succeeded
      progress: 1/1
      resourcesDuration:
        cpu: 0
        memory: 0
      startedAt: "2027-01-02T17:35:03Z"
      taskResultSynced: true
      templateName: a
      templateScope: local/wf
      type: Pod
    wf-444446055:
      boundaryID: wf
      children:
      - wf-1858850195
      displayName: '[1]'
      finishedAt: "2027-01-02T17:35:43Z"
      id: wf-444446055
      name: wf[1]
      nodeFlag: {}
      phase: Succeeded
      progress: 1/3
      resourcesDuration:
        cpu: 0
        memory: 0
      startedAt: "2027-01-02T17:35:03Z"
      templateScope: local/wf
      type: StepGroup
    wf-511703626:
      boundaryID: wf
      children:
      - wf-881107586
      displayName: '[0]'
      finishedAt: "2027-01-02T17:35:03Z"
      id: wf-511703626
      name: wf[0]
      nodeFlag: {}
      phase: Succeeded
      progress: 2/4
      resourcesDuration:
        cpu: 0
        memory: 0
      startedAt: "2027-01-02T17:34:27Z"
      templateScope: local/wf
      type: StepGroup
    wf-881107586:
      boundaryID: wf
      children:
      - wf-444446055
      displayName: first
      finishedAt: "2027-01-02T17:34:35Z"
      hostNodeName: node-1
      id: wf-881107586
      name: wf[0].first
      outputs:
        exitCode: "0"
      phase: Succeeded
      progress: 1/1
      resourcesDuration:
        cpu: 0
        memory: 0
      startedAt: "2027-01-02T17:34:27Z"
      taskResultSynced: true
      templateName: a
      templateScope: local/wf
      type: Pod
  phase: Running
  progress: 2/4
  resourcesDuration:
    cpu: 0
    memory: 0
  startedAt: "2027-01-02T17:34:27Z"
