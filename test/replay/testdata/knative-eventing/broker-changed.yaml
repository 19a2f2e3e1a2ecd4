apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  annotations:
    eventing.knative.dev/broker.class: MTChannelBasedBroker
  creationTimestamp: "2027-01-02T18:06:32Z"
  generation: 2
  managedFields:
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:address': {.: {}, 'f:name': {}, 'f:url': {}}, 'f:annotations': {.: {}, 'f:knative.dev/channelAPIVersion': {}, 'f:knative.dev/channelAddress': {}, 'f:knative.dev/channelKind': {}, 'f:knative.dev/channelName': {}}, 'f:conditions': {}, 'f:observedGeneration': {}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:33Z"
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:eventing.knative.dev/broker.class': {}}}, 'f:spec': {.: {}, 'f:config': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}, 'f:delivery': {.: {}, 'f:deadLetterSink': {.: {}, 'f:ref': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:06:36Z"
  name: events
  namespace: broker
  resourceVersion: "325"
  uid: 1351c8a0-b77b-4400-8889-34dd915a6c65
spec:
  config:
    apiVersion: v1
    kind: ConfigMap
    name: channel
  delivery:
    deadLetterSink:
      ref:
        apiVersion: v1
        kind: Service
        name: gone
status:
  address:
    name: http
    url: http://broker-ingress.default.svc.cluster.local/broker/events
  annotations:
    knative.dev/channelAPIVersion: messaging.knative.dev/v1
    knative.dev/channelAddress: http://channel.invalid
    knative.dev/channelKind: InMemoryChannel
    knative.dev/channelName: events-kne-trigger
  conditions:
  - lastTransitionTime: "2027-01-02T18:06:33Z"
    status: "True"
    type: Addressable
  - lastTransitionTime: "2027-01-02T18:06:33Z"
    message: No dead letter sink is configured.
    reason: DeadLetterSinkNotConfigured
    severity: Info
    status: "True"
    type: DeadLetterSinkResolved
  - lastTransitionTime: "2027-01-02T18:06:33Z"
    message: Feature "authentication-oidc" must be enabled to support Authorization
    reason: OIDCDisabled
    status: "True"
    type: EventPoliciesReady
  - lastTransitionTime: "2027-01-02T18:06:33Z"
    status: "True"
    type: FilterReady
  - lastTransitionTime: "2027-01-02T18:06:33Z"
    status: "True"
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:06:33Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:06:33Z"
    status: "True"
    type: TriggerChannelReady
  observedGeneration: 1
