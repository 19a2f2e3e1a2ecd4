# Each template is created on the hub, pruned, and created in the member. Then a label changes, and nothing else may.
#
#   pods       a JSON Pointer to the pod template, into which the member's webhook injects a sidecar and more
#   admission  a JSON patch that the webhook applies too
#   inHub      what the hub's controllers do first: merge patches, or a binding to a node
#   created    what the member's new copy must have, by JSON Pointer; null for nothing
#   inMember   what the member's controllers do next
#   changes    the user's merge patches of the template, each with what the member's copy must then have;
#              notByApply says why only an update can make one
- name: Deployment
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: $NAMESPACE}
    spec:
      selector: &selector
        matchLabels: {app: web}
      template: &pods
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: app
            image: app:1
            env: [{name: MODE, value: fast}]
            ports: [{containerPort: 80}]
            readinessProbe: {httpGet: {port: 80}}
  pods: /spec/template
  created: &has-sidecar {/spec/template/spec/containers/0/name: proxy}
  inMember: &restart
  - patch: {spec: {template: {metadata: {annotations: {kubectl.kubernetes.io/restartedAt: "2026-03-01T10:00:00Z"}}}}}
  changes:
  - patch: {spec: {replicas: 3}}
    then: {/spec/replicas: 3, /spec/template/spec/containers/0/name: proxy}
  - patch: {spec: {template: {spec: {nodeSelector: {disk: ssd, zone: a}}}}}
    then: {/spec/template/spec/nodeSelector: {disk: ssd, zone: a}}
  - patch: {spec: {template: {spec: {nodeSelector: {zone: null}}}}}
    then: {/spec/template/spec/nodeSelector: {disk: ssd}}
  - patch: {spec: {template: {spec: {nodeSelector: null}}}}
    then: {/spec/template/spec/nodeSelector: null}

- name: ReplicaSet that the member scales
  object:
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: &scaled-in-member
      name: web
      namespace: $NAMESPACE
      labels: {resourcetemplate.karmada.io/retain-replicas: "true"}
    spec: {selector: *selector, template: *pods}
  pods: /spec/template
  inMember: &scale
  - patch: {spec: {replicas: 7}}
  changes: &stop-retaining
  - patch: {metadata: {labels: {resourcetemplate.karmada.io/retain-replicas: null}}}
    then: {/spec/replicas: 1}

- name: ReplicationController that the member scales
  object:
    apiVersion: v1
    kind: ReplicationController
    metadata: *scaled-in-member
    spec: {template: *pods}
  pods: /spec/template
  inMember: *scale
  changes: *stop-retaining

- name: StatefulSet
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: *scaled-in-member
    spec:
      selector: *selector
      serviceName: web
      template: *pods
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: &claim
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
  pods: /spec/template
  admission:
  - {op: add, path: /spec/volumeClaimTemplates/0/spec/storageClassName, value: injected}
  created: *has-sidecar
  inMember: *scale
  changes: *stop-retaining

- name: DaemonSet
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web, namespace: $NAMESPACE}
    spec: {selector: *selector, template: *pods}
  pods: /spec/template
  created: *has-sidecar
  inMember: *restart

- name: Job
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: work, namespace: $NAMESPACE}
    spec:
      template: &job-pods
        spec:
          restartPolicy: Never
          containers: [{name: app, image: "app:1"}]
  pods: /spec/template
  admission:
  - {op: add, path: /spec/template/spec/schedulerName, value: batch}
  - {op: add, path: /spec/podFailurePolicy, value: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}}
  - {op: add, path: /spec/podReplacementPolicy, value: Failed}
  created: *has-sidecar
  changes:
  - patch: {spec: {parallelism: 4}}
    then: {/spec/parallelism: 4}

- name: Job that has not started
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: queued, namespace: $NAMESPACE}
    spec:
      suspend: true
      template:
        metadata:
          labels: {team: a}
        spec:
          restartPolicy: Never
          nodeSelector: {disk: ssd}
          containers: [{name: app, image: "app:1"}]
  pods: /spec/template
  changes:
  - patch: {spec: {template: {metadata: {labels: {team: null, queue: b}}, spec: {nodeSelector: null}}}}
    then:
      /spec/template/metadata/labels/team: null
      /spec/template/metadata/labels/queue: b
      /spec/template/spec/nodeSelector: null
      /spec/template/spec/tolerations/0/key: mesh
  - patch: {spec: {suspend: false}}
    then: {/spec/suspend: false}

- name: CronJob
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: nightly, namespace: $NAMESPACE}
    spec:
      schedule: 0 0 * * *
      jobTemplate: {spec: {template: *job-pods}}
  pods: /spec/jobTemplate/spec/template
  changes:
  - patch: {spec: {suspend: true}}
    then: {/spec/suspend: true, /spec/jobTemplate/spec/template/spec/containers/0/name: proxy}

- name: Pod that ran on the hub
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: tool, namespace: $NAMESPACE, labels: {app: tool, version: "1"}}
    spec:
      runtimeClassName: sandbox
      containers: [{name: app, image: "app:1"}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: zone, labelSelector: {matchLabels: {app: tool}}, matchLabelKeys: [version]}
      topologySpreadConstraints:
      - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: tool}}, matchLabelKeys: [version]}
  pods: ""
  admission:
  - {op: add, path: /spec/activeDeadlineSeconds, value: 3600}
  - {op: add, path: /spec/containers/1/imagePullPolicy, value: Always}
  inHub:
  - node: hub-node
  - &debug
    subresource: ephemeralcontainers
    patch: {spec: {ephemeralContainers: [{name: debugger, image: "shell:1"}]}}
  created:
    /spec/nodeName: null
    /spec/priorityClassName: member-priority
    /spec/overhead/cpu: 200m
    /spec/imagePullSecrets: [{name: member-registry}]
    /spec/containers/1/resources/requests/cpu: 100m
  inMember:
  - node: member-node
  - *debug
  changes:
  - patch: {spec: {activeDeadlineSeconds: 60}}
    then: {/spec/activeDeadlineSeconds: 60}

- name: Pod with a priority class
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: urgent, namespace: $NAMESPACE}
    spec:
      priorityClassName: high
      nodeName: chosen
      automountServiceAccountToken: false
      containers: [{name: app, image: "app:1"}]
  pods: ""
  created: {/spec/priority: 2000, /spec/nodeName: chosen}
  changes:
  - patch: {spec: {containers: [{name: app, image: "app:2"}]}}
    then: {/spec/containers/0/image: "proxy:1", /spec/containers/1/image: "app:2"}

- name: Pod behind gates
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: gated, namespace: $NAMESPACE}
    spec:
      schedulingGates: [{name: example.com/approval}, {name: example.com/quota}]
      containers: [{name: app, image: "app:1"}]
  admission:
  - {op: add, path: /spec/schedulingGates/-, value: {name: example.com/injected}}
  inMember:
  - patch: {spec: {nodeSelector: {pool: spot}, schedulingGates: [{name: example.com/approval}, {name: example.com/injected}]}}
  changes:
  - patch: {spec: {nodeSelector: {disk: ssd}, schedulingGates: null}}
    then: {/spec/nodeSelector: {disk: ssd, pool: spot}, /spec/schedulingGates: [{name: example.com/injected}]}
    notByApply: with the last gate that has an owner, the API server removes the whole list

- name: Service with a load balancer
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: public, namespace: $NAMESPACE}
    spec:
      type: LoadBalancer
      externalTrafficPolicy: Local
      selector: {app: web}
      ports: [{name: http, port: 80}, {name: metrics, port: 9090}]
  admission:
  - {op: add, path: /spec/loadBalancerClass, value: example.com/injected}
  changes:
  - patch: {spec: {externalTrafficPolicy: Cluster}}
    then: {/spec/healthCheckNodePort: null, /spec/loadBalancerClass: example.com/injected}

- name: Service that the member makes dual-stack
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: dual, namespace: $NAMESPACE}
    spec:
      ipFamilyPolicy: PreferDualStack
      ipFamilies: [IPv4]
      selector: {app: web}
      ports: [{port: 80}]
  created: {/spec/ipFamilies: [IPv4, IPv6]}
  changes:
  - patch: {spec: {ipFamilyPolicy: SingleStack}}
    then: {/spec/ipFamilies: [IPv4]}
  - patch: {spec: {type: ExternalName, externalName: example.com}}
    then: {/spec/clusterIP: null}

- name: headless Service
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: peers, namespace: $NAMESPACE}
    spec: {clusterIP: None, selector: {app: web}}
  created: {/spec/clusterIP: None}

- name: Ingress
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: $NAMESPACE}
    spec:
      defaultBackend: {service: {name: web, port: {number: 80}}}
  created: {/spec/ingressClassName: member-ingress}
  changes:
  - patch: {spec: {ingressClassName: internal}}
    then: {/spec/ingressClassName: internal}
  - patch: {spec: {ingressClassName: null}}
    then: {/spec/ingressClassName: null}

- name: PersistentVolumeClaim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: $NAMESPACE}
    spec: *claim
  inHub:
  - patch:
      metadata: &bound
        annotations: {pv.kubernetes.io/bind-completed: "yes", pv.kubernetes.io/bound-by-controller: "yes"}
      spec: {volumeName: hub-volume}
  - &has-capacity
    subresource: status
    patch: {status: {phase: Bound, capacity: {storage: 1Gi}}}
  created:
    /spec/storageClassName: member-disk
    /spec/volumeName: null
    /metadata/annotations/pv.kubernetes.io~1bind-completed: null
  inMember:
  - patch: {metadata: *bound, spec: {volumeName: member-volume}}
  - *has-capacity
  - patch: {spec: {resources: {requests: {storage: 2Gi}}}}
  changes:
  - patch: {spec: {resources: {requests: {storage: 3Gi}}}}
    then: {/spec/resources/requests/storage: 3Gi, /spec/volumeName: member-volume}

- name: PersistentVolume
  object:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: $NAMESPACE}
    spec:
      accessModes: [ReadWriteOnce]
      capacity: {storage: 1Gi}
      csi: {driver: disk.example.com, volumeHandle: one}
  admission:
  - op: add
    path: /spec/nodeAffinity
    value: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [injected]}]}]}}
  inHub:
  - patch: {spec: {claimRef: {namespace: shop, name: data, uid: in-hub}}}
  created: {/spec/claimRef: {namespace: shop, name: data}}
  inMember:
  - patch: {spec: {claimRef: {uid: in-member}, capacity: {storage: 2Gi}}}
  changes:
  - patch: {spec: {persistentVolumeReclaimPolicy: Delete}}
    then: {/spec/persistentVolumeReclaimPolicy: Delete, /spec/claimRef/uid: in-member}

- name: ServiceAccount
  object:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: web, namespace: $NAMESPACE}
    secrets: [{name: own}]
    imagePullSecrets: [{name: old}]
  inMember:
  - patch: {secrets: [{name: own}, {name: web-token-1}], imagePullSecrets: [{name: old}, {name: mirror}]}
  changes:
  - patch: {secrets: null, imagePullSecrets: [{name: new}, {name: old}]}
    then: {/secrets: [{name: web-token-1}], /imagePullSecrets: [{name: new}, {name: old}, {name: mirror}]}
  - patch: {imagePullSecrets: [{name: new}]}
    then: {/imagePullSecrets: [{name: new}, {name: mirror}]}

- name: Secret with a token
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: token, namespace: $NAMESPACE, annotations: {kubernetes.io/service-account.name: web}}
    type: kubernetes.io/service-account-token
  inHub:
  - patch: {data: {token: aHVi}}
  created: {/data: null}
  inMember:
  - patch: {data: {token: bWVtYmVy}}

- name: PodDisruptionBudget
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: $NAMESPACE}
    spec: {minAvailable: 1, selector: *selector}

- name: HorizontalPodAutoscaler v1
  object:
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: {name: old, namespace: $NAMESPACE}
    spec: &autoscaler
      maxReplicas: 5
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  inHub: &able-to-scale
  - subresource: status
    patch: {metadata: {annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True"}]'}}}
  inMember: *able-to-scale

- name: HorizontalPodAutoscaler v2
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: new, namespace: $NAMESPACE}
    spec: *autoscaler

- name: aggregated ClusterRole
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: $NAMESPACE}
    aggregationRule:
      clusterRoleSelectors: [{matchLabels: {example.com/view: "true"}}]
  inHub:
  - patch: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
  inMember:
  - patch: {rules: [{apiGroups: [""], resources: [services], verbs: [get]}]}
  changes:
  - patch: {aggregationRule: null}
    then: {/rules/0/resources: [pods]}

- name: a RoleBinding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: binding, namespace: $NAMESPACE}
    roleRef: {kind: Role, name: absent}
    subjects: [{kind: ServiceAccount, name: first}]
  changes:
  - patch: {subjects: [{kind: ServiceAccount, name: second}]}
    then: {/subjects/0/name: second}

- name: a ClusterRoleBinding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: $NAMESPACE}
    roleRef: {kind: ClusterRole, name: absent}
    subjects: [{kind: User, name: first}]
  changes:
  - patch: {subjects: [{kind: User, name: second}]}
    then: {/subjects/0/name: second}

- name: a NetworkPolicy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: policy, namespace: $NAMESPACE}
    spec: {podSelector: {}, ingress: [{ports: [{port: 80}]}]}
  changes:
  - patch: {spec: {podSelector: {matchLabels: {app: web}}}}
    then: {/spec/podSelector/matchLabels/app: web}

# No API server calls the following: the webhooks have no rules, the CRD no objects, and the Service does not exist.
- name: MutatingWebhookConfiguration
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: $NAMESPACE}
    webhooks: &without-ca
    - name: guard.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: &client {service: &service {namespace: shop, name: absent}}
  inMember:
  - patch:
      webhooks: &with-ca
      - {name: guard.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: *service, caBundle: $CA}}

- name: ValidatingWebhookConfiguration with a CA of the hub's
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: $NAMESPACE}
    webhooks: *with-ca
  changes:
  - patch: {webhooks: *without-ca}
    then: {/webhooks/0/clientConfig/caBundle: null}

- name: CustomResourceDefinition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.$NAMESPACE.example.com}
    spec:
      group: $NAMESPACE.example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
      conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: *client}}
  inMember:
  - patch: {spec: {conversion: {webhook: {clientConfig: {caBundle: $CA}}}}}
  changes:
  - patch: {spec: {conversion: {strategy: None, webhook: null}}}
    then: {/spec/conversion: {strategy: None}}
    notByApply: &ca-stays the injected CA stays, and is refused beside this

- name: APIService
  object:
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1.$NAMESPACE.metrics.example.com}
    spec: {group: $NAMESPACE.metrics.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100, service: *service}
  inMember:
  - patch: {spec: {caBundle: $CA}}
  changes:
  - patch: {spec: {insecureSkipTLSVerify: true}}
    then: {/spec/caBundle: null}
    notByApply: *ca-stays
