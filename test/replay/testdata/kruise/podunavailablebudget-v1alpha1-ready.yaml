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
    fieldsV1: {'f:status': {'f:currentAvailable': {}, 'f:desiredAvailable': {}, 'f:observedGeneration': {}, 'f:totalReplicas': {}, 'f:unavailableAllowed': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:49Z"
  name: web
  namespace: podunavailablebudget-v1alpha1
  resourceVersion: "1334"
  uid: 749e534c-aa38-44f1-9e0f-c3674cfc9b20
spec:
  minAvailable: 3
  selector:
    matchLabels:
      app: web
status:
  currentAvailable: 6
  desiredAvailable: 3
  observedGeneration: 1
  totalReplicas: 6
  unavailableAllowed: 3
