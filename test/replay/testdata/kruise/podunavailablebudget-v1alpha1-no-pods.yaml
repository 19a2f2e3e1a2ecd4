apiVersion: policy.kruise.io/v1alpha1
kind: PodUnavailableBudget
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: policy.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:minAvailable': {}, 'f:selector': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: policy.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:desiredAvailable': {}, 'f:observedGeneration': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:14Z"
  name: web
  namespace: podunavailablebudget-v1alpha1
  resourceVersion: "420"
  uid: 749e534c-aa38-44f1-9e0f-c3674cfc9b20
spec:
  minAvailable: 3
  selector:
    matchLabels:
      app: web
status:
  currentAvailable: 0
  desiredAvailable: 3
  observedGeneration: 1
  totalReplicas: 0
  unavailableAllowed: 0
