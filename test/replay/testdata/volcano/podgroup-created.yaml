apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  creationTimestamp: "2027-01-02T18:32:32Z"
  generation: 1
  managedFields:
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:minMember': {}, 'f:queue': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:32:32Z"
  name: gang
  namespace: podgroup
  resourceVersion: "271"
  uid: a4728312-e2cb-4571-b5e9-e49ad8fe8f58
spec:
  minMember: 3
  queue: default
