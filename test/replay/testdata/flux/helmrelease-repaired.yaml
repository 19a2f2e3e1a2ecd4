apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  creationTimestamp: "2027-01-02T17:49:40Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 4
  managedFields:
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: helm-controller
    operation: Update
    time: "2027-01-02T17:49:42Z"
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:chart': {.: {}, 'f:spec': {.: {}, 'f:chart': {}, 'f:reconcileStrategy': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:version': {}}}, 'f:interval': {}, 'f:suspend': {}, 'f:timeout': {}, 'f:valuesFrom': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:50:32Z"
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:helmChart': {}, 'f:history': {}, 'f:inventory': {.: {}, 'f:entries': {}}, 'f:lastAttemptedConfigDigest': {}, 'f:lastAttemptedGeneration': {}, 'f:lastAttemptedReleaseAction': {}, 'f:lastAttemptedReleaseActionDuration': {}, 'f:lastAttemptedRevision': {}, 'f:observedGeneration': {}, 'f:storageNamespace': {}}}
    manager: helm-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:50:39Z"
  name: web
  namespace: helmrelease
  resourceVersion: "378"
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
  suspend: false
  timeout: 30s
  valuesFrom:
  - kind: ConfigMap
    name: values
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:50:39Z"
    message: Helm upgrade succeeded for release helmrelease/web.v3 with chart web@1.0.0
    observedGeneration: 4
    reason: UpgradeSucceeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:50:39Z"
    message: Helm upgrade succeeded for release helmrelease/web.v3 with chart web@1.0.0
    observedGeneration: 4
    reason: UpgradeSucceeded
    status: "True"
    type: Released
  helmChart: helmrelease/helmrelease-web
  history:
  - action: upgrade
    apiVersion: v2
    chartName: web
    chartVersion: 1.0.0
    configDigest: sha256:84d4fc53d214e3c327c5e43d2f28c953281e8acc05e891be294e97d690c46569
    digest: sha256:44e056d31cb37666260b9612acb113b031c524fa7114b0564ffe8b47ac2b2b4d
    firstDeployed: "2027-01-02T17:49:43Z"
    lastDeployed: "2027-01-02T17:50:33Z"
    name: web
    namespace: helmrelease
    status: deployed
    version: 3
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
    digest: sha256:8f248fb56ea12d0b9a3f0f04ad1faecc4991e97d8804bae977351c3a07ab7b0e
    firstDeployed: "2027-01-02T17:49:43Z"
    lastDeployed: "2027-01-02T17:49:43Z"
    name: web
    namespace: helmrelease
    status: superseded
    version: 1
  inventory:
    entries:
    - id: helmrelease_web_apps_Deployment
      v: v1
  lastAttemptedConfigDigest: sha256:84d4fc53d214e3c327c5e43d2f28c953281e8acc05e891be294e97d690c46569
  lastAttemptedGeneration: 4
  lastAttemptedReleaseAction: upgrade
  lastAttemptedReleaseActionDuration: 6.30861835s
  lastAttemptedRevision: 1.0.0
  observedGeneration: 4
  storageNamespace: helmrelease
