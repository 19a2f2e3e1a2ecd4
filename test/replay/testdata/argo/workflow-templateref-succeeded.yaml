apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  annotations:
    workflows.argoproj.io/pod-name-format: v2
    workflows.argoproj.io/trace-id: f7121100c055ba489280ac981332c9e6
  creationTimestamp: "2027-01-02T17:34:24Z"
  generation: 4
  labels:
    workflows.argoproj.io/completed: "true"
    workflows.argoproj.io/phase: Succeeded
    workflows.argoproj.io/workflow-template: tpl
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:workflowTemplateRef': {.: {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:24Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:workflows.argoproj.io/pod-name-format': {}, 'f:workflows.argoproj.io/trace-id': {}}, 'f:labels': {.: {}, 'f:workflows.argoproj.io/completed': {}, 'f:workflows.argoproj.io/phase': {}, 'f:workflows.argoproj.io/workflow-template': {}}}, 'f:spec': {'f:arguments': {}}, 'f:status': {.: {}, 'f:artifactGCStatus': {.: {}, 'f:notSpecified': {}}, 'f:artifactRepositoryRef': {.: {}, 'f:artifactRepository': {}, 'f:default': {}}, 'f:conditions': {}, 'f:finishedAt': {}, 'f:nodes': {.: {}, 'f:wf': {.: {}, 'f:displayName': {}, 'f:finishedAt': {}, 'f:hostNodeName': {}, 'f:id': {}, 'f:name': {}, 'f:outputs': {.: {}, 'f:exitCode': {}}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}, 'f:taskResultSynced': {}, 'f:templateName': {}, 'f:templateScope': {}, 'f:type': {}}}, 'f:phase': {}, 'f:progress': {}, 'f:resourcesDuration': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:startedAt': {}, 'f:storedTemplates': {}, 'f:storedWorkflowTemplateSpec': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:34:47Z"
  name: wf
  namespace: workflow-templateref
  resourceVersion: "1244"
  uid: f86f8959-ce6b-45ca-9f5d-713803ac58e5
spec:
  arguments: {}
  workflowTemplateRef:
    name: tpl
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
  finishedAt: "2027-01-02T17:34:47Z"
  nodes:
    wf:
      displayName: wf
      finishedAt: "2027-01-02T17:34:35Z"
      hostNodeName: node-0
      id: wf
      name: wf
      outputs:
        exitCode: "0"
      phase: Succeeded
      progress: 1/1
      resourcesDuration:
        cpu: 0
        memory: 0
      startedAt: "2027-01-02T17:34:28Z"
      taskResultSynced: true
      templateName: main
      templateScope: local/
      type: Pod
  phase: Succeeded
  progress: 1/1
  resourcesDuration:
    cpu: 0
    memory: 0
  startedAt: "2027-01-02T17:34:28Z"
  storedTemplates:
    namespaced/tpl/main:
      container:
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
      name: main
      outputs: {}
  storedWorkflowTemplateSpec:
    arguments: {}
    entrypoint: main
    templates:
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
      name: main
      outputs: {}
    workflowTemplateRef:
      name: tpl
