name: an autoscaler of v1 scales its target
operation: InterpretRelation
desiredObj:
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}}
output:
  relations:
  - {type: Scales, apiVersion: apps/v1, kind: Deployment, namespace: shop, name: api}
---
name: an autoscaler of v2 scales its target
operation: InterpretRelation
desiredObj:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}}
output:
  relations:
  - {type: Scales, apiVersion: apps/v1, kind: Deployment, namespace: shop, name: api}
---
name: an autoscaler of v2beta1 scales its target
operation: InterpretRelation
desiredObj:
  apiVersion: autoscaling/v2beta1
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}}
output:
  relations:
  - {type: Scales, apiVersion: apps/v1, kind: Deployment, namespace: shop, name: api}
---
name: an autoscaler of v2beta2 scales its target
operation: InterpretRelation
desiredObj:
  apiVersion: autoscaling/v2beta2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}}
output:
  relations:
  - {type: Scales, apiVersion: apps/v1, kind: Deployment, namespace: shop, name: api}
---
name: a target without an apiVersion is of the core group
operation: InterpretRelation
desiredObj:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec: {maxReplicas: 5, scaleTargetRef: {kind: ReplicationController, name: api}}
output:
  relations:
  - {type: Scales, apiVersion: v1, kind: ReplicationController, namespace: shop, name: api}
---
name: a Service selects pods
operation: InterpretRelation
desiredObj:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}}
output:
  relations:
  - {type: Selects, apiVersion: v1, kind: Pod, namespace: shop, labelSelector: {matchLabels: {app: web}}}
---
name: a Service with an empty selector selects none
operation: InterpretRelation
desiredObj:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {}}
output:
  relations: null
---
name: an ExternalName ignores its selector
operation: InterpretRelation
desiredObj:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {type: ExternalName, externalName: example.com, selector: {app: web}}
output:
  relations: null
---
name: a budget selects pods
operation: InterpretRelation
desiredObj:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop}
  spec: {selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}}
output:
  relations:
  - {type: Selects, apiVersion: v1, kind: Pod, namespace: shop, labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}}
---
name: a budget with an empty selector selects all pods
operation: InterpretRelation
desiredObj:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop}
  spec: {selector: {}}
output:
  relations:
  - {type: Selects, apiVersion: v1, kind: Pod, namespace: shop, labelSelector: {}}
---
name: a budget without a selector selects none
operation: InterpretRelation
desiredObj:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop}
  spec: {minAvailable: 1}
output:
  relations: null
---
name: a NetworkPolicy selects the pods it isolates
operation: InterpretRelation
desiredObj:
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: web, namespace: shop}
  spec:
    podSelector: {matchLabels: {app: web}}
    ingress: [{from: [{podSelector: {matchLabels: {app: peer}}}]}]
output:
  relations:
  - {type: Selects, apiVersion: v1, kind: Pod, namespace: shop, labelSelector: {matchLabels: {app: web}}}
---
name: a NetworkPolicy without a selector selects all pods
operation: InterpretRelation
desiredObj:
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: web, namespace: shop}
  spec: {policyTypes: [Ingress]}
output:
  relations:
  - {type: Selects, apiVersion: v1, kind: Pod, namespace: shop, labelSelector: {}}
---
name: an Ingress calls each Service once, and uses its class
operation: InterpretRelation
desiredObj:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop}
  spec:
    ingressClassName: edge
    defaultBackend: {service: {name: web, port: {number: 80}}}
    rules:
    - http:
        paths:
        - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
        - {path: /api, pathType: Prefix, backend: {service: {name: api, port: {number: 80}}}}
        - {path: /img, pathType: Prefix, backend: {resource: {apiGroup: example.com, kind: Bucket, name: img}}}
output:
  relations:
  - {type: Calls, apiVersion: v1, kind: Service, namespace: shop, name: web}
  - {type: Calls, apiVersion: v1, kind: Service, namespace: shop, name: api}
  - {type: Uses, apiVersion: networking.k8s.io/v1, kind: IngressClass, name: edge}
---
name: a MutatingWebhookConfiguration calls Services, and a URL is none
operation: InterpretRelation
desiredObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: web}
  webhooks:
  - {name: a.example.com, clientConfig: {service: {namespace: ops, name: hooks}}}
  - {name: b.example.com, clientConfig: {url: "https://example.com"}}
output:
  relations:
  - {type: Calls, apiVersion: v1, kind: Service, namespace: ops, name: hooks}
---
name: a ValidatingWebhookConfiguration calls Services, and a URL is none
operation: InterpretRelation
desiredObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: web}
  webhooks:
  - {name: a.example.com, clientConfig: {service: {namespace: ops, name: hooks}}}
  - {name: b.example.com, clientConfig: {url: "https://example.com"}}
output:
  relations:
  - {type: Calls, apiVersion: v1, kind: Service, namespace: ops, name: hooks}
---
name: an APIService calls its Service
operation: InterpretRelation
desiredObj:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1.example.com}
  spec: {service: {namespace: ops, name: metrics}}
output:
  relations:
  - {type: Calls, apiVersion: v1, kind: Service, namespace: ops, name: metrics}
---
name: a local APIService calls none
operation: InterpretRelation
desiredObj:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1.example.com}
  spec: {group: example.com, version: v1}
output:
  relations: null
---
name: a CRD calls its conversion webhook
operation: InterpretRelation
desiredObj:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec: {conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: ops, name: hooks}}}}}
output:
  relations:
  - {type: Calls, apiVersion: v1, kind: Service, namespace: ops, name: hooks}
---
name: a RoleBinding uses its Role and accounts
operation: InterpretRelation
desiredObj:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: web, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
  subjects:
  - {kind: ServiceAccount, name: web}
  - {kind: ServiceAccount, namespace: ops, name: agent}
  - {kind: User, name: ann}
output:
  relations:
  - {type: Uses, apiVersion: rbac.authorization.k8s.io/v1, kind: Role, namespace: shop, name: reader}
  - {type: Uses, apiVersion: v1, kind: ServiceAccount, namespace: shop, name: web}
  - {type: Uses, apiVersion: v1, kind: ServiceAccount, namespace: ops, name: agent}
---
name: a ClusterRole has no namespace, whoever binds it
operation: InterpretRelation
desiredObj:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: web, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
output:
  relations:
  - {type: Uses, apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: view}
---
name: a ClusterRoleBinding uses its role and accounts
operation: InterpretRelation
desiredObj:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: web}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
  subjects: [{kind: ServiceAccount, namespace: ops, name: agent}]
output:
  relations:
  - {type: Uses, apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: view}
  - {type: Uses, apiVersion: v1, kind: ServiceAccount, namespace: ops, name: agent}
---
name: a Pod uses its classes
operation: InterpretRelation
desiredObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    priorityClassName: high
    runtimeClassName: sandbox
    volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: fast}}}}]
output:
  relations:
  - {type: Uses, apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: high}
  - {type: Uses, apiVersion: node.k8s.io/v1, kind: RuntimeClass, name: sandbox}
  - {type: Uses, apiVersion: storage.k8s.io/v1, kind: StorageClass, name: fast}
---
name: a Deployment uses the classes of its pods
operation: InterpretRelation
desiredObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {priorityClassName: high}}}
output:
  relations:
  - {type: Uses, apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: high}
---
name: a DaemonSet uses the classes of its pods
operation: InterpretRelation
desiredObj:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {priorityClassName: high}}}
output:
  relations:
  - {type: Uses, apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: high}
---
name: a Job uses the classes of its pods
operation: InterpretRelation
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {priorityClassName: high}}}
output:
  relations:
  - {type: Uses, apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: high}
---
name: a CronJob uses the classes of its pods
operation: InterpretRelation
desiredObj:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop}
  spec: {jobTemplate: {spec: {template: {spec: {priorityClassName: high}}}}}
output:
  relations:
  - {type: Uses, apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: high}
---
name: a StatefulSet uses the classes of its claims too
operation: InterpretRelation
desiredObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    template: {spec: {priorityClassName: high}}
    volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: fast}}]
output:
  relations:
  - {type: Uses, apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: high}
  - {type: Uses, apiVersion: storage.k8s.io/v1, kind: StorageClass, name: fast}
---
name: a claim's annotation wins over its field
operation: InterpretRelation
desiredObj:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop, annotations: {volume.beta.kubernetes.io/storage-class: slow}}
  spec: {storageClassName: fast}
output:
  relations:
  - {type: Uses, apiVersion: storage.k8s.io/v1, kind: StorageClass, name: slow}
---
name: a claim with an empty class uses none
operation: InterpretRelation
desiredObj:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec: {storageClassName: ""}
output:
  relations: null
---
name: an account uses its pull secrets, and not its tokens
operation: InterpretRelation
desiredObj:
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web, namespace: shop}
  imagePullSecrets: [{name: pull}]
  secrets: [{name: token}]
output:
  relations:
  - {type: Uses, apiVersion: v1, kind: Secret, namespace: shop, name: pull}
