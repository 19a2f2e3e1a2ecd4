apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata:
  creationTimestamp: "2027-01-02T18:32:32Z"
  generation: 1
  managedFields:
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:dequeueStrategy': {}, 'f:weight': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:32:32Z"
  name: research
  resourceVersion: "274"
  uid: 4a80865f-5270-4365-b1fd-0604a8acb1c9
spec:
  dequeueStrategy: traverse
  weight: 2
