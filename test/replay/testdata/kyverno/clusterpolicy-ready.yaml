apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:admission': {}, 'f:background': {}, 'f:emitWarning': {}, 'f:rules': {}, 'f:validationFailureAction': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  - apiVersion: kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:autogen': {.: {}, 'f:rules': {}}, 'f:conditions': {}, 'f:rulecount': {.: {}, 'f:generate': {}, 'f:mutate': {}, 'f:validate': {}, 'f:verifyimages': {}}, 'f:validatingadmissionpolicy': {.: {}, 'f:generated': {}, 'f:message': {}}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:51Z"
  name: clusterpolicy
  resourceVersion: "396"
  uid: 8f75cd08-c47a-4fc6-8399-0907836c2d32
spec:
  admission: true
  background: true
  emitWarning: false
  rules:
  - match:
      any:
      - resources:
          kinds:
          - Pod
    name: owner
    skipBackgroundRequests: true
    validate:
      allowExistingViolations: true
      failureAction: Audit
      pattern:
        metadata:
          labels:
            owner: ?*
  validationFailureAction: Audit
status:
  autogen:
    rules:
    - match:
        any:
        - resources:
            kinds:
            - apps/v1/DaemonSet
            - apps/v1/Deployment
            - batch/v1/Job
            - apps/v1/ReplicaSet
            - v1/ReplicationController
            - apps/v1/StatefulSet
        resources: {}
      name: autogen-owner
      skipBackgroundRequests: true
      validate:
        allowExistingViolations: true
        failureAction: Audit
        pattern:
          spec:
            template:
              metadata:
                labels:
                  owner: ?*
    - match:
        any:
        - resources:
            kinds:
            - batch/v1/CronJob
        resources: {}
      name: autogen-cronjob-owner
      skipBackgroundRequests: true
      validate:
        allowExistingViolations: true
        failureAction: Audit
        pattern:
          spec:
            jobTemplate:
              spec:
                template:
                  metadata:
                    labels:
                      owner: ?*
  conditions:
  - lastTransitionTime: "2027-01-02T17:29:51Z"
    message: Ready
    reason: Succeeded
    status: "True"
    type: Ready
  rulecount:
    generate: 0
    mutate: 0
    validate: 1
    verifyimages: 0
  validatingadmissionpolicy:
    generated: false
    message: ""
