name: inferenceservice
podSelector: serving.kserve.io/inferenceservice=model
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: model, annotations: {serving.kserve.io/autoscalerClass: none}}
  spec:
    predictor:
      minReplicas: 3
      containers:
      - name: kserve-container
        image: "web:1"
        resources: {requests: {cpu: 250m, memory: 128Mi}}
        envFrom: [{secretRef: {name: login}}]
      volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: starting
  action: its pods are starting
  state: Progressing
  lifecycle: Pending
  until: {pods: 3, ready: 0}
- name: ready
  action: its pods are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
- name: crashing
  action: every pod crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{are: crashing}]
  until: {pods: 3, ready: 0, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: repaired
  action: its pods are ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
- name: unpullable
  action: a new image cannot be pulled, and the old pods serve
  state: Progressing
  lifecycle: Running
  hidden: true
  set: {/spec/predictor/containers/0/image: "web:2"}
  kubelet: [{image: "web:2", are: unpullable}]
  until: {pods: 4, ready: 3}
- name: stopped
  action: stopped
  state: Suspended
  lifecycle: Suspended
  set: {/metadata/annotations/serving.kserve.io~1stop: "true"}
  until: {pods: 0, ready: 0}
---
name: inferenceservice-runtime
podSelector: serving.kserve.io/inferenceservice=model
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: model, annotations: {serving.kserve.io/autoscalerClass: none}}
  spec:
    predictor:
      model:
        modelFormat: {name: sklearn}
        runtime: runtime
        storageUri: "s3://models/one"
        resources: {requests: {cpu: 250m, memory: 128Mi}}
      logger: {mode: all, url: "http://log.invalid"}
    transformer: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
steps:
- name: ready
  action: a model with a logger and a transformer is ready
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: serving.kserve.io/v1alpha1
    kind: ServingRuntime
    metadata: {name: runtime}
    spec:
      supportedModelFormats: [{name: sklearn, autoSelect: true}]
      containers: [{name: kserve-container, image: "server:1", envFrom: [{secretRef: {name: login}}]}]
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {given: [ServingRuntime, Secret], skip: {divide: "each part has the whole transformer, and a predictor without a count"}}
---
name: inferenceservice-no-runtime
podSelector: serving.kserve.io/inferenceservice=model
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: model}
  spec:
    predictor:
      model:
        modelFormat: {name: sklearn}
        runtime: runtime
        storageUri: "s3://models/one"
        resources: {requests: {cpu: 250m, memory: 128Mi}}
steps:
- name: missing
  action: its runtime does not exist
  state: Degraded
  lifecycle: Pending
  until: {pods: 0, ready: 0, fields: {'{.status.modelStatus.transitionStatus}': "*"}}
