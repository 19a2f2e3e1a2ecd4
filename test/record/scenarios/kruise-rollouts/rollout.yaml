name: rollout-steps
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: web}
  spec:
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy: {canary: {steps: [{replicas: 3}, {replicas: 4}]}}
steps:
- name: no-workload
  action: its workload does not exist
  state: Progressing
  lifecycle: Pending
  until: {fields: {'{.status.phase}': Initial}}
- name: ready
  action: it has found its workload
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
  kubelet: [{are: ready}]
  until: {fields: {'{.status.phase}': Healthy}}
  hooks: {given: [Deployment]}
- name: paused
  action: new image; the first step is done, and waits for approval
  state: Suspended
  lifecycle: Suspended
  kubectl: [[set, image, deployment/web, "main=web:2"]]
  until: {fields: {'{.status.canaryStatus.currentStepState}': StepPaused}}
- name: disabled
  action: disabled
  state: Suspended
  lifecycle: Suspended
  set: {/spec/disabled: true}
  until: {fields: {'{.status.phase}': Disabled}}
