apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  creationTimestamp: "2027-01-02T18:07:50Z"
  generation: 2
  managedFields:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicatedJobs': {.: {}, 'k:{"name":"leader"}': {.: {}, 'f:groupName': {}, 'f:name': {}, 'f:replicas': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:completions': {}, 'f:parallelism': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:restartPolicy': {}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}}, 'k:{"name":"workers"}': {.: {}, 'f:groupName': {}, 'f:name': {}, 'f:replicas': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:completions': {}, 'f:parallelism': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:restartPolicy': {}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}}}, 'f:suspend': {}, 'f:ttlSecondsAfterFinished': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:07:56Z"
  - apiVersion: jobset.x-k8s.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"Suspended"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:replicatedJobsStatus': {.: {}, 'k:{"name":"leader"}': {.: {}, 'f:active': {}, 'f:failed': {}, 'f:name': {}, 'f:ready': {}, 'f:succeeded': {}, 'f:suspended': {}}, 'k:{"name":"workers"}': {.: {}, 'f:active': {}, 'f:failed': {}, 'f:name': {}, 'f:ready': {}, 'f:succeeded': {}, 'f:suspended': {}}}, 'f:restarts': {}}}
    manager: jobset
    operation: Update
    subresource: status
    time: "2027-01-02T18:07:57Z"
  name: js
  namespace: jobset-gang
  resourceVersion: "278"
  uid: d2673945-2ec5-48b1-a1f8-6835910592e9
spec:
  network:
    enableDNSHostnames: true
    publishNotReadyAddresses: true
  replicatedJobs:
  - groupName: default
    name: leader
    replicas: 1
    template:
      metadata: {}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          metadata: {}
          spec:
            containers:
            - envFrom:
              - secretRef:
                  name: login
              image: web:1
              name: main
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
            restartPolicy: Never
            volumes:
            - configMap:
                name: settings
              name: settings
  - groupName: default
    name: workers
    replicas: 2
    template:
      metadata: {}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          metadata: {}
          spec:
            containers:
            - envFrom:
              - secretRef:
                  name: login
              image: web:1
              name: main
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
            restartPolicy: Never
            volumes:
            - configMap:
                name: settings
              name: settings
  startupPolicy:
    startupPolicyOrder: AnyOrder
  successPolicy:
    operator: All
  suspend: true
  ttlSecondsAfterFinished: 600
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:07:56Z"
    message: jobset is suspended
    reason: SuspendedJobs
    status: "True"
    type: Suspended
  replicatedJobsStatus:
  - active: 0
    failed: 0
    name: workers
    ready: 0
    succeeded: 0
    suspended: 2
  - active: 0
    failed: 0
    name: leader
    ready: 0
    succeeded: 0
    suspended: 1
  restarts: 0
