# What a member's controllers have written, and what its own cluster has generated.
name: the failure policy that istiod has tightened stays
operation: Retain
desiredObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: mesh}
  webhooks:
  - name: validation.istio.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: istiod, namespace: system}
    failurePolicy: Ignore
observedObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: mesh
    managedFields:
    - manager: hub
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"validation.istio.io"}:
            .: {}
            f:name: {}
            f:admissionReviewVersions: {}
            f:sideEffects: {}
            f:clientConfig:
              f:service:
                f:name: {}
                f:namespace: {}
    - manager: pilot-discovery
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"validation.istio.io"}:
            f:failurePolicy: {}
  webhooks:
  - name: validation.istio.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: istiod, namespace: system}
    failurePolicy: Fail
output:
  retained:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: mesh}
    webhooks:
    - name: validation.istio.io
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig:
        service: {name: istiod, namespace: system}
      failurePolicy: Fail
---
name: the namespaces that a managed cluster excludes from a webhook stay excluded
operation: Retain
desiredObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: injector}
  webhooks:
  - name: pods.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: injector, namespace: system}
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values: [kube-system]
observedObj:
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: injector
    managedFields:
    - manager: hub
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"pods.example.com"}:
            .: {}
            f:name: {}
            f:admissionReviewVersions: {}
            f:sideEffects: {}
            f:clientConfig:
              f:service:
                f:name: {}
                f:namespace: {}
    - manager: admissionsenforcer
      operation: Update
      apiVersion: admissionregistration.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:webhooks:
          k:{"name":"pods.example.com"}:
            f:namespaceSelector: {}
  webhooks:
  - name: pods.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: injector, namespace: system}
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values: [kube-system]
      - key: control-plane
        operator: NotIn
        values: ['true']
      - key: kubernetes.azure.com/managedby
        operator: NotIn
        values: [aks]
output:
  retained:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: injector}
    webhooks:
    - name: pods.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig:
        service: {name: injector, namespace: system}
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: [kube-system]
        - key: control-plane
          operator: NotIn
          values: ['true']
        - key: kubernetes.azure.com/managedby
          operator: NotIn
          values: [aks]
---
name: the revision that Argo Rollouts pinned in a Service stays
operation: Retain
desiredObj:
  apiVersion: v1
  kind: Service
  metadata: {name: web-stable, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {port: 80, protocol: TCP, targetPort: 8080}
observedObj:
  apiVersion: v1
  kind: Service
  metadata:
    name: web-stable
    namespace: shop
    annotations: {argo-rollouts.argoproj.io/managed-by-rollouts: web}
    managedFields:
    - manager: hub
      operation: Update
      apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:ports:
            k:{"port":80,"protocol":"TCP"}:
              .: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
    - manager: rollouts-controller
      operation: Update
      apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:argo-rollouts.argoproj.io/managed-by-rollouts: {}
        f:spec:
          f:selector: {}
  spec:
    selector: {app: web, rollouts-pod-template-hash: 6c5d9f7b8}
    ports:
    - {port: 80, protocol: TCP, targetPort: 8080}
output:
  retained:
    apiVersion: v1
    kind: Service
    metadata: '{{EXCLUDE}}'
    spec:
      selector: {app: web, rollouts-pod-template-hash: 6c5d9f7b8}
      ports:
      - {port: 80, protocol: TCP, targetPort: 8080}
---
name: the variable by which Reloader restarted the pods stays
operation: Retain
desiredObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations: {reloader.stakater.com/auto: 'true'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: main
          image: web:1
          envFrom:
          - configMapRef: {name: settings}
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations: {reloader.stakater.com/auto: 'true'}
    managedFields:
    - manager: hub
      operation: Update
      apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"main"}:
                  .: {}
                  f:name: {}
                  f:image: {}
                  f:envFrom: {}
    - manager: Reloader
      operation: Update
      apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:spec:
              f:containers:
                k:{"name":"main"}:
                  f:env:
                    .: {}
                    k:{"name":"STAKATER_SETTINGS_CONFIGMAP"}:
                      .: {}
                      f:name: {}
                      f:value: {}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: main
          image: web:1
          envFrom:
          - configMapRef: {name: settings}
          env:
          - {name: STAKATER_SETTINGS_CONFIGMAP, value: 0a1b2c}
output:
  retained:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations: {reloader.stakater.com/auto: 'true'}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: web:1
            envFrom:
            - configMapRef: {name: settings}
            env:
            - {name: STAKATER_SETTINGS_CONFIGMAP, value: 0a1b2c}
---
name: a ServiceAccount loses the pull secret that its cluster generated
operation: Prune
observedObj:
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: ci, namespace: shop}
  secrets:
  - {name: ci-dockercfg-7xk2p}
  - {name: git-login}
  imagePullSecrets:
  - {name: ci-dockercfg-7xk2p}
  - {name: registry}
output:
  pruned:
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: ci, namespace: shop}
    secrets:
    - {name: git-login}
    imagePullSecrets:
    - {name: registry}
