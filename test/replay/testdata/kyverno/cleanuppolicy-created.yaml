apiVersion: kyverno.io/v2
kind: CleanupPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:46Z"
  generation: 1
  managedFields:
  - apiVersion: kyverno.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:match': {.: {}, 'f:any': {}}, 'f:schedule': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:46Z"
  name: cleanuppolicy
  namespace: cleanuppolicy
  resourceVersion: "364"
  uid: db17ad27-003a-4a25-8967-e713ae7d56f9
spec:
  match:
    any:
    - resources:
        kinds:
        - ConfigMap
        selector:
          matchLabels:
            stale: "true"
  schedule: '* * * * *'
