apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  annotations:
    eventing.knative.dev/broker.class: MTChannelBasedBroker
  creationTimestamp: "2027-01-02T18:06:32Z"
  generation: 1
  managedFields:
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:observedGeneration': {}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:32Z"
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:eventing.knative.dev/broker.class': {}}}, 'f:spec': {.: {}, 'f:config': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:06:32Z"
  name: events
  namespace: broker-no-config
  resourceVersion: "301"
  uid: 5c4cf62d-0242-4416-a9fc-be2a522d648a
spec:
  config:
    apiVersion: v1
    kind: ConfigMap
    name: channel
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:06:32Z"
    status: Unknown
    type: Addressable
  - lastTransitionTime: "2027-01-02T18:06:32Z"
    status: Unknown
    type: EventPoliciesReady
  - lastTransitionTime: "2027-01-02T18:06:32Z"
    status: Unknown
    type: FilterReady
  - lastTransitionTime: "2027-01-02T18:06:32Z"
    status: Unknown
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:06:32Z"
    message: 'Error on setting up the ChannelTemplate: configmap "channel" not found'
    reason: ChannelTemplateFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:06:32Z"
    message: 'Error on setting up the ChannelTemplate: configmap "channel" not found'
    reason: ChannelTemplateFailed
    status: "False"
    type: TriggerChannelReady
  observedGeneration: 1
