apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  creationTimestamp: "2027-01-02T18:32:32Z"
  generation: 4
  managedFields:
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:minMember': {}, 'f:queue': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:32:32Z"
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:phase': {}, 'f:running': {}}}
    manager: vc-scheduler
    operation: Update
    time: "2027-01-02T18:32:38Z"
  name: gang
  namespace: podgroup
  resourceVersion: "310"
  uid: a4728312-e2cb-4571-b5e9-e49ad8fe8f58
spec:
  minMember: 3
  queue: default
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:32:38Z"
    reason: tasks in gang are ready to be scheduled
    status: "True"
    transitionID: 95a1b0a0-5207-4f67-b6da-65ea5e6ff032
    type: Scheduled
  phase: Running
  running: 3
