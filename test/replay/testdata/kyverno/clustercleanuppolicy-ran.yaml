apiVersion: kyverno.io/v2
kind: ClusterCleanupPolicy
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
  - apiVersion: kyverno.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:lastExecutionTime': {}}}
    manager: cleanup-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:30:00Z"
  name: clustercleanuppolicy
  resourceVersion: "449"
  uid: b9ebca40-47d1-44a2-8b60-6bb19841142b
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
status:
  lastExecutionTime: "2027-01-02T17:30:00Z"
