apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: 47930710bdaf49335a92d3dfcf7252ff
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
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}}}, 'f:spec': {'f:arguments': {}, 'f:templates': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:children': {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-200985491': {.: {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:message': {}, 'f:name': {}, 'f:nodeFlag': {.: {}, 'f:retried': {}}, 'f:outputs': {.: {}, 'f:exitCode': {}}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}, 'f:wf-805126870': {.: {}, 'f:displayName': {}, 'f:id': {}, 'f:name': {}, 'f:nodeFlag': {.: {}, 'f:retried': {}}, 'f:phase': {}, 'f:progress': {}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:34:31Z"
  name: wf
  namespace: workflow-failing
  resourceVersion: "885"
  uid: a1dcd0e0-fb88-4a1c-8814-da2e0eb94654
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
    retryStrategy:
      limit: "1"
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
      - wf-200985491
      - wf-805126870
      displayName: wf
      id: wf
      name: wf
      phase: Running
      progress: 0/2
      startedAt: "2027-01-02T17:34:27Z"
      templateName: main
      templateScope: local/wf
      type: Retry
    wf-200985491:
      displayName: wf(0)
      finishedAt: "2027-01-02T17:34:28Z"
      hostNodeName: node-0
      id: wf-200985491
      message: 'main: Error (exit code 1)'
      name: wf(0)
      nodeFlag:
        retried: true
      outputs:
        exitCode: "1"
      phase: Failed
      progress: 0/1
      resourcesDuration:
        cpu: 0
        memory: 0
      startedAt: "2027-01-02T17:34:27Z"
      taskResultSynced: true
      templateName: main
      templateScope: local/wf
      type: Pod
    wf-805126870:
      displayName: wf(1)
      id: wf-805126870
      name: wf(1)
      nodeFlag:
        retried: true
      phase: Pending
      progress: 0/1
      startedAt: "2027-01-02T17:34:31Z"
      taskResultSynced: true
      templateName: main
      templateScope: local/wf
      type: Pod
  phase: Running
  progress: 0/2
  resourcesDuration:
    cpu: 0
    memory: 0
  startedAt: "2027-01-02T17:34:27Z"
