# The webhook admits only these scenarios' runs, by the "-hooks" in their namespaces.
name: taskrun-hooks
podSelector: tekton.dev/taskRun=build
object:
  apiVersion: tekton.dev/v1
  kind: TaskRun
  metadata: {name: build}
  spec:
    taskRef: {name: build}
    serviceAccountName: builder
    computeResources: {requests: {cpu: 1}}
    podTemplate: {imagePullSecrets: [{name: registry}]}
    workspaces: [{name: settings, configMap: {name: settings}}]
steps:
- apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: builder}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: Secret, metadata: {name: registry}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - apiVersion: tekton.dev/v1beta1
    kind: StepAction
    metadata: {name: fetch}
    spec:
      image: "build:1"
      command: [git]
      env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: login, key: token}}}]
  - apiVersion: tekton.dev/v1
    kind: Task
    metadata: {name: build, labels: {team: web}, annotations: {example.com/owner: web}}
    spec:
      workspaces: [{name: settings}]
      steps: [{name: fetch, ref: {name: fetch}}, {name: compile, image: "build:1", command: [make]}]
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.conditions[?(@.type=="Succeeded")].reason}': Running}}
  hooks: {keepsPods: true}
---
name: taskrun-hooks-embedded
podSelector: tekton.dev/taskRun=build
object:
  apiVersion: tekton.dev/v1
  kind: TaskRun
  metadata: {name: build}
  spec:
    params: [{name: target, value: all}]
    taskSpec:
      params: [{name: target}]
      results: [{name: digest}]
      steps: [{name: compile, image: "build:1", command: [make, $(params.target)]}]
steps:
- kubelet: [{are: succeeded}]
  until: {pods: 0, fields: {'{.status.conditions[?(@.type=="Succeeded")].reason}': Succeeded}}
  hooks: {}
---
name: pipelinerun-hooks
podSelector: tekton.dev/pipelineRun=release
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: release}
  spec:
    pipelineRef: {name: release}
    taskRunTemplate: {serviceAccountName: builder}
    taskRunSpecs: [{pipelineTaskName: lint, serviceAccountName: linter}]
    workspaces: [{name: login, secret: {secretName: login}}]
steps:
- apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: builder}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: linter}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - apiVersion: tekton.dev/v1
    kind: Task
    metadata: {name: build}
    spec:
      workspaces: [{name: login}]
      steps: [{name: compile, image: "build:1", command: [make], envFrom: [{configMapRef: {name: settings}}]}]
  - apiVersion: tekton.dev/v1
    kind: Pipeline
    metadata: {name: release, labels: {team: web}, annotations: {example.com/owner: web}}
    spec:
      workspaces: [{name: login}]
      tasks:
      - {name: build, taskRef: {name: build}, workspaces: [{name: login}]}
      - {name: lint, taskSpec: {steps: [{name: main, image: "build:1", command: [make]}]}}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Succeeded")].reason}': Running}}
  hooks: {keepsPods: true}
---
name: pipelinerun-hooks-embedded
podSelector: tekton.dev/pipelineRun=release
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: release}
  spec:
    params: [{name: target, value: all}]
    pipelineSpec:
      params: [{name: target}]
      tasks:
      - {name: build, taskSpec: {steps: [{name: main, image: "build:1", command: [make, $(params.target)]}]}}
steps:
- kubelet: [{are: succeeded}]
  until: {pods: 0, fields: {'{.status.conditions[?(@.type=="Succeeded")].reason}': Succeeded}}
  hooks: {}
