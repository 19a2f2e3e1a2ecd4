name: a Job that Kueue has admitted is not suspended again
operation: Retain
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: train
    namespace: shop
    labels: {kueue.x-k8s.io/queue-name: team}
  spec:
    suspend: true
    parallelism: 1
    completions: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: 'train:1'}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: train
    namespace: shop
    labels: {kueue.x-k8s.io/queue-name: team}
    managedFields:
    - manager: hub
      operation: Update
      apiVersion: batch/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:parallelism: {}
          f:completions: {}
          f:template:
            f:spec:
              f:restartPolicy: {}
              f:containers:
                k:{"name":"main"}:
                  .: {}
                  f:name: {}
                  f:image: {}
    - manager: kueue
      operation: Update
      apiVersion: batch/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:suspend: {}
  spec:
    suspend: false
    parallelism: 1
    completions: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: 'train:1'}
  status: {active: 1, startTime: '2026-12-01T10:00:00Z'}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: train
      namespace: shop
      labels: {kueue.x-k8s.io/queue-name: team}
    spec:
      suspend: false
      parallelism: 1
      completions: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: 'train:1'}
---
name: a Job keeps the parallelism that Kueue admitted
operation: Retain
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: train
    namespace: shop
    labels: {kueue.x-k8s.io/queue-name: team}
    annotations: {kueue.x-k8s.io/job-min-parallelism: '2'}
  spec:
    suspend: false
    parallelism: 8
    completions: 20
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: 'train:1'}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: train
    namespace: shop
    labels: {kueue.x-k8s.io/queue-name: team}
    annotations: {kueue.x-k8s.io/job-min-parallelism: '2'}
    managedFields:
    - manager: hub
      operation: Update
      apiVersion: batch/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:suspend: {}
          f:completions: {}
          f:template:
            f:spec:
              f:restartPolicy: {}
              f:containers:
                k:{"name":"main"}:
                  .: {}
                  f:name: {}
                  f:image: {}
    - manager: kueue
      operation: Update
      apiVersion: batch/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:parallelism: {}
  spec:
    suspend: false
    parallelism: 5
    completions: 20
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: 'train:1'}
  status: {active: 1, startTime: '2026-12-01T10:00:00Z'}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: train
      namespace: shop
      labels: {kueue.x-k8s.io/queue-name: team}
      annotations: {kueue.x-k8s.io/job-min-parallelism: '2'}
    spec:
      suspend: false
      parallelism: 5
      completions: 20
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: 'train:1'}
---
name: a Job loses the hub's MultiKueue as its manager
operation: Prune
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: train
    namespace: shop
    labels: {kueue.x-k8s.io/queue-name: team}
  spec:
    suspend: true
    parallelism: 1
    completions: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: 'train:1'}
    managedBy: kueue.x-k8s.io/multikueue
output:
  pruned:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: train
      namespace: shop
      labels: {kueue.x-k8s.io/queue-name: team}
    spec:
      suspend: true
      parallelism: 1
      completions: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: 'train:1'}
---
name: a Job loses what Kueue added when it admitted it
operation: Prune
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2027-01-02T13:18:18Z'
    generation: 4
    labels:
      kueue.x-k8s.io/queue-name: q
    managedFields:
    - apiVersion: batch/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kueue.x-k8s.io/queue-name: {}
        f:spec:
          f:backoffLimit: {}
          f:completionMode: {}
          f:completions: {}
          f:manualSelector: {}
          f:parallelism: {}
          f:podReplacementPolicy: {}
          f:template:
            f:spec:
              f:containers:
                k:{"name":"m"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources:
                    .: {}
                    f:requests:
                      .: {}
                      f:cpu: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: hub
      operation: Update
      time: '2027-01-02T13:18:26Z'
    - apiVersion: batch/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:suspend: {}
          f:template:
            f:metadata:
              f:annotations:
                .: {}
                f:kueue.x-k8s.io/workload: {}
              f:labels:
                f:kueue.x-k8s.io/cluster-queue-name: {}
                f:kueue.x-k8s.io/local-queue-name: {}
                f:kueue.x-k8s.io/podset: {}
            f:spec:
              f:nodeSelector: {}
              f:tolerations: {}
      manager: kueue
      operation: Update
      time: '2027-01-02T13:18:31Z'
    - apiVersion: batch/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:active: {}
          f:conditions: {}
          f:ready: {}
          f:startTime: {}
          f:terminating: {}
          f:uncountedTerminatedPods: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: '2027-01-02T13:18:32Z'
    name: j
    namespace: job-kueue
    resourceVersion: '14363'
    uid: 36536b09-3547-420c-a8dc-c13f9f186142
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 36536b09-3547-420c-a8dc-c13f9f186142
    suspend: false
    template:
      metadata:
        annotations:
          kueue.x-k8s.io/workload: job-j-4a6ad
        labels:
          batch.kubernetes.io/controller-uid: 36536b09-3547-420c-a8dc-c13f9f186142
          batch.kubernetes.io/job-name: j
          controller-uid: 36536b09-3547-420c-a8dc-c13f9f186142
          job-name: j
          kueue.x-k8s.io/cluster-queue-name: job-kueue
          kueue.x-k8s.io/local-queue-name: q
          kueue.x-k8s.io/podset: main
      spec:
        containers:
        - image: job:1
          imagePullPolicy: IfNotPresent
          name: m
          resources:
            requests:
              cpu: '1'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: spot
          operator: Exists
  status:
    active: 1
    conditions:
    - lastProbeTime: '2027-01-02T13:18:31Z'
      lastTransitionTime: '2027-01-02T13:18:31Z'
      message: Job resumed
      reason: JobResumed
      status: 'False'
      type: Suspended
    ready: 1
    startTime: '2027-01-02T13:18:31Z'
    terminating: 0
    uncountedTerminatedPods: {}
output:
  pruned:
    apiVersion: batch/v1
    kind: Job
    metadata:
      labels:
        kueue.x-k8s.io/queue-name: q
      name: j
      namespace: job-kueue
    spec:
      backoffLimit: 6
      completionMode: NonIndexed
      completions: 1
      manualSelector: false
      parallelism: 1
      podReplacementPolicy: TerminatingOrFailed
      selector: '{{EXCLUDE}}'
      suspend: false
      template:
        metadata: {labels: {}}
        spec:
          containers:
          - image: job:1
            imagePullPolicy: IfNotPresent
            name: m
            resources:
              requests:
                cpu: '1'
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Never
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
---
name: a Pod that waits keeps Kueue's gate and label
operation: Retain
desiredObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: train, labels: {kueue.x-k8s.io/queue-name: q}}
  spec: {containers: [{name: main, image: 'train:1'}]}
observedObj: &gated
  apiVersion: v1
  kind: Pod
  metadata: {name: train, labels: {kueue.x-k8s.io/queue-name: q, kueue.x-k8s.io/managed: 'true'}}
  spec:
    containers: [{name: main, image: 'train:1'}]
    schedulingGates: [{name: kueue.x-k8s.io/admission}]
output:
  retained: *gated
---
name: a Pod loses Kueue's gate and marks
operation: Prune
observedObj:
  apiVersion: v1
  kind: Pod
  metadata:
    name: train
    labels: {kueue.x-k8s.io/queue-name: q, kueue.x-k8s.io/managed: 'true', kueue.x-k8s.io/podset: main}
    annotations: {kueue.x-k8s.io/workload: pod-train-1}
  spec:
    containers: [{name: main, image: 'train:1'}]
    schedulingGates: [{name: kueue.x-k8s.io/topology}]
output:
  pruned:
    apiVersion: v1
    kind: Pod
    metadata: {name: train, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {containers: [{name: main, image: 'train:1'}]}
---
name: a Job that Kueue has shrunk to its least count no longer offers to shrink
operation: Prune
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: train, labels: {kueue.x-k8s.io/queue-name: q}, annotations: {kueue.x-k8s.io/job-min-parallelism: '2', team: a}}
  spec: {parallelism: 2}
output:
  pruned:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: train, labels: {kueue.x-k8s.io/queue-name: q}, annotations: {team: a}}
    spec: {parallelism: 2}
---
name: a Job that was admitted with fewer completions is complete with those
operation: AggregateStatus
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: part
    annotations: {kueue.x-k8s.io/job-min-parallelism: "2", kueue.x-k8s.io/job-completions-equal-parallelism: "true"}
  spec: {parallelism: 6, completions: 6}
statusItems:
- clusterName: east
  status: {succeeded: 4, startTime: "2026-01-01T00:00:00Z", completionTime: "2026-01-01T00:01:00Z", conditions: [{type: Complete, status: "True"}]}
output:
  aggregatedStatus:
    apiVersion: batch/v1
    kind: Job
    metadata: '{{EXCLUDE}}'
    spec: '{{EXCLUDE}}'
    status: {succeeded: 4, startTime: "2026-01-01T00:00:00Z", completionTime: "2026-01-01T00:01:00Z", conditions: '{{EXCLUDE}}'}
