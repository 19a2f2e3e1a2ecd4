apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata:
  creationTimestamp: "2027-01-02T18:32:32Z"
  generation: 2
  managedFields:
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:state': {}}}
    manager: queue-controller
    operation: Apply
    subresource: status
    time: "2027-01-02T18:32:32Z"
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:dequeueStrategy': {}, 'f:weight': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:32:32Z"
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {'f:parent': {}}}
    manager: vc-controller-manager
    operation: Update
    time: "2027-01-02T18:32:32Z"
  - apiVersion: scheduling.volcano.sh/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:allocated': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:reservation': {}}}
    manager: vc-scheduler
    operation: Update
    subresource: status
    time: "2027-01-02T18:32:33Z"
  name: research
  resourceVersion: "279"
  uid: 4a80865f-5270-4365-b1fd-0604a8acb1c9
spec:
  dequeueStrategy: traverse
  parent: root
  weight: 2
status:
  allocated:
    cpu: "0"
    memory: "0"
  reservation: {}
  state: Open
