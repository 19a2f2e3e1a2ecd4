# Answers that real API servers and controllers showed to be wrong, each with the right one.
name: 'one replica, default strategy: the old pod does not pass for the new one'
operation: InterpretHealth
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, generation: 2}
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    selector:
      matchLabels: {app: web}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - image: bad:2
          name: main
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        - image: side:1
          name: side
          resources:
            limits: {cpu: 100m, memory: 64Mi}
        restartPolicy: Always
  status:
    availableReplicas: 1
    conditions:
    - {lastTransitionTime: '2026-12-25T16:28:07Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable,
      status: 'True', type: Available}
    - {lastTransitionTime: '2026-12-25T16:27:57Z', message: Created new replica set "web-8597fdf95d", reason: NewReplicaSetCreated,
      status: 'True', type: Progressing}
    observedGeneration: 2
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 1
output: {healthy: false, state: Progressing}
---
name: 'maxSurge 100%: three crashing new pods beside three old ones'
operation: InterpretHealth
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, generation: 2}
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    selector:
      matchLabels: {app: web}
    strategy:
      rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - image: crash:2
          name: main
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        - image: side:1
          name: side
          resources:
            limits: {cpu: 100m, memory: 64Mi}
        restartPolicy: Always
  status:
    availableReplicas: 3
    conditions:
    - {lastTransitionTime: '2026-12-25T16:38:12Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable,
      status: 'True', type: Available}
    - {lastTransitionTime: '2026-12-25T16:38:10Z', message: ReplicaSet "web-7f45f47c9d" is progressing., reason: ReplicaSetUpdated,
      status: 'True', type: Progressing}
    observedGeneration: 2
    readyReplicas: 3
    replicas: 6
    unavailableReplicas: 3
    updatedReplicas: 3
output: {healthy: false, state: Progressing}
---
name: the hub's controller-uid does not travel in the Job's own labels
operation: Prune
observedObj:
  kind: Job
  apiVersion: batch/v1
  metadata:
    name: work
    labels: {app: work, batch.kubernetes.io/controller-uid: 1ab35741-d0ee-4f45-98cd-1f606d46c721, batch.kubernetes.io/job-name: work,
      controller-uid: 1ab35741-d0ee-4f45-98cd-1f606d46c721, job-name: work}
  spec:
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: 1ab35741-d0ee-4f45-98cd-1f606d46c721}
    template:
      metadata:
        labels: {app: work, batch.kubernetes.io/controller-uid: 1ab35741-d0ee-4f45-98cd-1f606d46c721, batch.kubernetes.io/job-name: work,
          controller-uid: 1ab35741-d0ee-4f45-98cd-1f606d46c721, job-name: work}
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: 'ok:1'}
output:
  pruned:
    apiVersion: batch/v1
    kind: Job
    metadata:
      labels: {app: work, batch.kubernetes.io/job-name: work, job-name: work}
      name: work
    spec:
      template:
        metadata:
          labels: {app: work}
        spec:
          containers:
          - {image: 'ok:1', name: main}
          restartPolicy: Never
---
name: SyncFailed is not healthy
operation: InterpretHealth
observedObj:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, generation: 1}
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app: web}
  status:
    conditions:
    - {lastTransitionTime: '2026-12-25T16:28:03Z', message: daemonsets.apps does not implement the scale subresource, reason: SyncFailed,
      status: 'False', type: DisruptionAllowed}
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
output: {healthy: false, state: Degraded}
---
name: a budget that the controller has not seen is progressing
operation: InterpretHealth
observedObj:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, generation: 1}
  spec:
    minAvailable: 2
    selector:
      matchLabels: {app: web}
  status: {currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
output: {state: Progressing}
---
name: a finished partitioned update is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, generation: 4}
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: OrderedReady
    replicas: 3
    selector:
      matchLabels: {app: web}
    serviceName: web
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - image: ok:3
          name: main
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        - image: side:1
          name: side
          resources:
            limits: {cpu: 100m, memory: 64Mi}
        restartPolicy: Always
    updateStrategy:
      rollingUpdate: {partition: 2}
      type: RollingUpdate
  status: {availableReplicas: 3, collisionCount: 0, currentReplicas: 2, currentRevision: web-7cc96d5f7d, observedGeneration: 4, readyReplicas: 3,
    replicas: 3, updateRevision: web-5b598548b6, updatedReplicas: 1}
output: {healthy: true, state: Healthy}
---
name: a StatefulSet with OnDelete needs no update
operation: InterpretHealth
observedObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, generation: 6}
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: OrderedReady
    replicas: 3
    selector:
      matchLabels: {app: web}
    serviceName: web
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - image: ok:4
          name: main
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        - image: side:1
          name: side
          resources:
            limits: {cpu: 100m, memory: 64Mi}
        restartPolicy: Always
    updateStrategy: {type: OnDelete}
  status: {availableReplicas: 3, collisionCount: 0, currentReplicas: 2, currentRevision: web-7cc96d5f7d, observedGeneration: 6, readyReplicas: 3,
    replicas: 3, updateRevision: web-77895f4bbf}
output: {healthy: true, state: Healthy}
---
name: the retain-replicas label works on a StatefulSet
operation: Retain
desiredObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: sample
    namespace: shop
    labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}
  spec: {replicas: 2}
observedObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: sample
    namespace: shop
    labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}
  spec: {replicas: 5}
output:
  retained:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: sample
      namespace: shop
      labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}
    spec: {replicas: 5}
---
name: an aggregated role keeps the rules that the member collected
operation: Retain
desiredObj:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: viewers}
  aggregationRule:
    clusterRoleSelectors:
    - matchLabels: {example.com/view: 'true'}
  rules:
  - apiGroups: ['']
    resources: [pods]
    verbs: [get]
observedObj:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: viewers}
  aggregationRule:
    clusterRoleSelectors:
    - matchLabels: {example.com/view: 'true'}
  rules:
  - apiGroups: ['']
    resources: [pods]
    verbs: [get]
  - apiGroups: [shop.example.com]
    resources: [orders]
    verbs: [get]
output:
  retained:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: viewers}
    aggregationRule:
      clusterRoleSelectors:
      - matchLabels: {example.com/view: 'true'}
    rules:
    - apiGroups: ['']
      resources: [pods]
      verbs: [get]
    - apiGroups: [shop.example.com]
      resources: [orders]
      verbs: [get]
---
name: a mutating webhook keeps the CA that the member injected
operation: Retain
desiredObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
  - name: guard.example.com
    clientConfig:
      service: {name: guard, namespace: shop}
observedObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
  - name: guard.example.com
    clientConfig:
      service: {name: guard, namespace: shop}
      caBundle: Y2E=
output:
  retained:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
    - name: guard.example.com
      clientConfig:
        service: {name: guard, namespace: shop}
        caBundle: Y2E=
---
name: a validating webhook keeps the CA that the member injected
operation: Retain
desiredObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
  - name: guard.example.com
    clientConfig:
      service: {name: guard, namespace: shop}
observedObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
  - name: guard.example.com
    clientConfig:
      service: {name: guard, namespace: shop}
      caBundle: Y2E=
output:
  retained:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
    - name: guard.example.com
      clientConfig:
        service: {name: guard, namespace: shop}
        caBundle: Y2E=
---
name: a pod keeps a container that the member injected
operation: Retain
desiredObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: sample, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'app:1'}
observedObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: sample, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'app:1'}
    - {name: proxy, image: 'proxy:1'}
output:
  retained:
    apiVersion: v1
    kind: Pod
    metadata: {name: sample, namespace: shop}
    spec:
      containers:
      - {name: app, image: 'app:1'}
      - {name: proxy, image: 'proxy:1'}
---
name: a pod keeps the requests that a LimitRange gave it
operation: Retain
desiredObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: sample, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'app:1'}
observedObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: sample, namespace: shop}
  spec:
    containers:
    - name: app
      image: app:1
      resources:
        requests: {cpu: 100m}
output:
  retained:
    apiVersion: v1
    kind: Pod
    metadata: {name: sample, namespace: shop}
    spec:
      containers:
      - name: app
        image: app:1
        resources:
          requests: {cpu: 100m}
---
name: a volume forgets the uid of the old cluster's claim
operation: Prune
observedObj:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: vol-1}
  spec:
    claimRef: {namespace: shop, name: sample, uid: u-1, resourceVersion: '7'}
output:
  pruned:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: vol-1}
    spec:
      claimRef: {namespace: shop, name: sample}
---
name: a claim forgets that it was bound
operation: Prune
observedObj:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: sample
    namespace: shop
    annotations: {example.com/team: a, pv.kubernetes.io/bind-completed: 'yes', pv.kubernetes.io/bound-by-controller: 'yes'}
  spec: {volumeName: vol-1}
output:
  pruned:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: sample
      namespace: shop
      annotations: {example.com/team: a}
    spec: {}
---
name: a pod forgets the old cluster's number for its priority class
operation: Prune
observedObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: sample, namespace: shop}
  spec:
    priorityClassName: high
    containers:
    - {name: app, image: 'app:1'}
    priority: 1000
output:
  pruned:
    apiVersion: v1
    kind: Pod
    metadata: {name: sample, namespace: shop}
    spec:
      priorityClassName: high
      containers:
      - {name: app, image: 'app:1'}
---
name: a Service forgets a health check port that nobody asked for
operation: Prune
observedObj:
  apiVersion: v1
  kind: Service
  metadata:
    name: sample
    namespace: shop
    managedFields:
    - manager: editor
      operation: Update
      apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:type: {}
          f:externalTrafficPolicy: {}
  spec: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30598}
output:
  pruned:
    apiVersion: v1
    kind: Service
    metadata: {name: sample, namespace: shop}
    spec: {type: LoadBalancer, externalTrafficPolicy: Local}
---
name: a Deployment needs its device claims and their templates
operation: InterpretDependency
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: infer, namespace: lab}
  spec:
    template:
      spec:
        resourceClaims:
        - {name: own, resourceClaimTemplateName: one-gpu}
        - {name: shared, resourceClaimName: shared-gpu}
        containers:
        - {name: c, image: 'example.com/i:1'}
output:
  dependencies:
  - {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, namespace: lab, name: shared-gpu}
  - {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, namespace: lab, name: one-gpu}
---
name: a Deployment whose only available pod is the old one has missed its deadline
operation: InterpretHealth
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: lab, generation: 2}
  spec: {replicas: 1}
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
output: {state: Degraded}
---
name: a StatefulSet that has rolled out up to its partition is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: store, namespace: lab, generation: 2}
  spec:
    replicas: 3
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 2}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, currentReplicas: 2, readyReplicas: 3, availableReplicas: 3}
output: {healthy: true}
---
name: a claim keeps the member's default storage class
operation: Retain
desiredObj:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: lab}
  spec:
    resources:
      requests: {storage: 2Gi}
observedObj:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: lab}
  spec:
    storageClassName: east-ssd
    volumeName: pv-1
    resources:
      requests: {storage: 1Gi}
output:
  retained:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: lab}
    spec:
      storageClassName: east-ssd
      volumeName: pv-1
      resources:
        requests: {storage: 2Gi}
---
name: a pod keeps the pull secrets that its account gave it
operation: Retain
desiredObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: tool, namespace: lab}
  spec:
    serviceAccountName: puller
    containers:
    - {name: c, image: 'example.com/t:2'}
observedObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: tool, namespace: lab}
  spec:
    serviceAccountName: puller
    imagePullSecrets:
    - {name: registry}
    containers:
    - {name: c, image: 'example.com/t:1'}
output:
  retained:
    apiVersion: v1
    kind: Pod
    metadata: {name: tool, namespace: lab}
    spec:
      serviceAccountName: puller
      imagePullSecrets:
      - {name: registry}
      containers:
      - {name: c, image: 'example.com/t:2'}
---
name: a pod keeps the requests that a LimitRange gave it
operation: Retain
desiredObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: tool, namespace: lab}
  spec:
    containers:
    - {name: c, image: 'example.com/t:2'}
observedObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: tool, namespace: lab}
  spec:
    containers:
    - name: c
      image: example.com/t:1
      resources:
        requests: {cpu: 100m}
output:
  retained:
    apiVersion: v1
    kind: Pod
    metadata: {name: tool, namespace: lab}
    spec:
      containers:
      - name: c
        image: example.com/t:2
        resources:
          requests: {cpu: 100m}
---
name: a Deployment that no controller has seen is not healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    template:
      spec:
        containers:
        - name: c
          image: i
          resources:
            requests: {memory: 2G}
output: {healthy: false, state: Progressing}
