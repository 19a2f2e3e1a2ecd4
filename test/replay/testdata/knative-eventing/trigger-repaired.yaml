apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  creationTimestamp: "2027-01-02T18:20:11Z"
  generation: 3
  labels:
    eventing.knative.dev/broker: events
  managedFields:
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:observedGeneration': {}, 'f:subscriberUri': {}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:20:22Z"
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:eventing.knative.dev/broker': {}}}, 'f:spec': {.: {}, 'f:broker': {}, 'f:filter': {.: {}, 'f:attributes': {.: {}, 'f:type': {}}}, 'f:subscriber': {.: {}, 'f:ref': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:20:22Z"
  name: orders
  namespace: trigger
  resourceVersion: "334"
  uid: 71568d87-74fa-418e-9ca1-2a290a14a6eb
spec:
  broker: events
  filter:
    attributes:
      type: order
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: web
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:20:14Z"
    status: "True"
    type: BrokerReady
  - lastTransitionTime: "2027-01-02T18:20:14Z"
    message: No dead letter sink is configured.
    reason: DeadLetterSinkNotConfigured
    status: "True"
    type: DeadLetterSinkResolved
  - lastTransitionTime: "2027-01-02T18:20:14Z"
    status: "True"
    type: DependencyReady
  - lastTransitionTime: "2027-01-02T18:20:14Z"
    reason: authentication-oidc feature disabled
    status: "True"
    type: OIDCIdentityCreated
  - lastTransitionTime: "2027-01-02T18:20:22Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:20:22Z"
    status: "True"
    type: SubscriberResolved
  - lastTransitionTime: "2027-01-02T18:20:15Z"
    status: "True"
    type: SubscriptionReady
  observedGeneration: 3
  subscriberUri: http://web.trigger.svc.cluster.local
