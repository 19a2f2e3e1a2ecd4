apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  creationTimestamp: "2027-01-02T17:49:40Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 2
  managedFields:
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: helm-controller
    operation: Update
    time: "2027-01-02T17:49:42Z"
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:chart': {.: {}, 'f:spec': {.: {}, 'f:chart': {}, 'f:reconcileStrategy': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:version': {}}}, 'f:interval': {}, 'f:timeout': {}, 'f:values': {.: {}, 'f:image': {}}, 'f:valuesFrom': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:49:53Z"
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:failures': {}, 'f:helmChart': {}, 'f:history': {}, 'f:inventory': {.: {}, 'f:entries': {}}, 'f:lastAttemptedConfigDigest': {}, 'f:lastAttemptedGeneration': {}, 'f:lastAttemptedReleaseAction': {}, 'f:lastAttemptedReleaseActionDuration': {}, 'f:lastAttemptedRevision': {}, 'f:observedGeneration': {}, 'f:storageNamespace': {}, 'f:upgradeFailures': {}}}
    manager: helm-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:50:23Z"
  name: web
  namespace: helmrelease
  resourceVersion: "350"
  uid: 20826dc6-5a49-4a26-afc8-1f279bc0de95
spec:
  chart:
    spec:
      chart: web
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: web
      version: '*'
  interval: 1h
  timeout: 30s
  values:
    image: web:typo
  valuesFrom:
  - kind: ConfigMap
    name: values
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:50:23Z"
    message: Failed to upgrade after 1 attempt(s)
    observedGeneration: 2
    reason: RetriesExceeded
    status: "True"
    type: Stalled
  - lastTransitionTime: "2027-01-02T17:50:23Z"
    message: 'Helm upgrade failed for release helmrelease/web with chart web@1.0.0: timeout waiting for: [Deployment/helmrelease/web status: ''InProgress'']'
    observedGeneration: 2
    reason: UpgradeFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:50:23Z"
    message: 'Helm upgrade failed for release helmrelease/web with chart web@1.0.0: timeout waiting for: [Deployment/helmrelease/web status: ''InProgress'']'
    observedGeneration: 2
    reason: UpgradeFailed
    status: "False"
    type: Released
  failures: 1
  helmChart: helmrelease/helmrelease-web
  history:
  - action: upgrade
    apiVersion: v2
    chartName: web
    chartVersion: 1.0.0
    configDigest: sha256:ba8c94d967088b76c56eefb2d433ee972d22950ceb6f521810b0f3cd58b1681c
    digest: sha256:4fd0fc03bd3b92aa73ecbda9e611e80a8b54e10c5448ed9616c7611d0e430716
    firstDeployed: "2027-01-02T17:49:43Z"
    lastDeployed: "2027-01-02T17:49:53Z"
    name: web
    namespace: helmrelease
    status: failed
    version: 2
  - apiVersion: v2
    chartName: web
    chartVersion: 1.0.0
    configDigest: sha256:84d4fc53d214e3c327c5e43d2f28c953281e8acc05e891be294e97d690c46569
    digest: sha256:3a4f5b43bb44037ff5d47a480beacaf8b6603bc008c159861f6f74a1336695a8
    firstDeployed: "2027-01-02T17:49:43Z"
    lastDeployed: "2027-01-02T17:49:43Z"
    name: web
    namespace: helmrelease
    status: deployed
    version: 1
  inventory:
    entries:
    - id: helmrelease_web_apps_Deployment
      v: v1
  lastAttemptedConfigDigest: sha256:ba8c94d967088b76c56eefb2d433ee972d22950ceb6f521810b0f3cd58b1681c
  lastAttemptedGeneration: 2
  lastAttemptedReleaseAction: upgrade
  lastAttemptedReleaseActionDuration: 30.42450727s
  lastAttemptedRevision: 1.0.0
  observedGeneration: 2
  storageNamespace: helmrelease
  upgradeFailures: 1
