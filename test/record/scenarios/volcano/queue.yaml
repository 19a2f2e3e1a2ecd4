name: queue
object:
  apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata: {name: research}
  spec: {weight: 2}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: open
  action: it takes jobs
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.state}': Open}}
  hooks: {}
- name: closed
  action: closed by a command
  state: Suspended
  lifecycle: Suspended
  apply:
  - apiVersion: bus.volcano.sh/v1alpha1
    kind: Command
    metadata: {name: close}
    action: CloseQueue
    target: {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: research, uid: none}
  until: {fields: {'{.status.state}': Closed}}
- name: reopened
  action: opened by a command
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: bus.volcano.sh/v1alpha1
    kind: Command
    metadata: {name: open}
    action: OpenQueue
    target: {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: research, uid: none}
  until: {fields: {'{.status.state}': Open}}
