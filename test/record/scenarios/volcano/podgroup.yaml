name: podgroup
object:
  apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata: {name: gang}
  spec: {minMember: 3, queue: default}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: waiting
  action: it has no pods yet
  state: Progressing
  lifecycle: Pending
  until: {fields: {'{.status.phase}': "*"}, after: 4s}
- name: running
  action: its three pods run
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      parallelism: 3
      completions: 3
      backoffLimit: 0
      template:
        metadata: {labels: {app: web}, annotations: {scheduling.k8s.io/group-name: gang}}
        spec:
          schedulerName: volcano
          containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
          restartPolicy: Never
  kubelet: [{are: ready}]
  until: {status: {running: 3}, fields: {'{.status.phase}': Running}}
  hooks: {given: [Job]}
- name: completed
  action: its pods have succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {fields: {'{.status.phase}': Completed}}
