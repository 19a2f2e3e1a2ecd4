apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  creationTimestamp: "2027-01-02T17:49:40Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:chart': {.: {}, 'f:spec': {.: {}, 'f:chart': {}, 'f:reconcileStrategy': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:version': {}}}, 'f:interval': {}, 'f:timeout': {}, 'f:valuesFrom': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:49:40Z"
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: helm-controller
    operation: Update
    time: "2027-01-02T17:49:42Z"
  - apiVersion: helm.toolkit.fluxcd.io/v2
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:helmChart': {}, 'f:history': {}, 'f:inventory': {.: {}, 'f:entries': {}}, 'f:lastAttemptedConfigDigest': {}, 'f:lastAttemptedGeneration': {}, 'f:lastAttemptedReleaseAction': {}, 'f:lastAttemptedReleaseActionDuration': {}, 'f:lastAttemptedRevision': {}, 'f:observedGeneration': {}, 'f:storageNamespace': {}}}
    manager: helm-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:49:49Z"
  name: web
  namespace: helmrelease
  resourceVersion: "323"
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
  valuesFrom:
  - kind: ConfigMap
    name: values
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:49:48Z"
    message: Helm install succeeded for release helmrelease/web.v1 with chart web@1.0.0
    observedGeneration: 1
    reason: InstallSucceeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:49:48Z"
    message: Helm install succeeded for release helmrelease/web.v1 with chart web@1.0.0
    observedGeneration: 1
    reason: InstallSucceeded
    status: "True"
    type: Released
  helmChart: helmrelease/helmrelease-web
  history:
  - action: install
    apiVersion: v2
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
  lastAttemptedConfigDigest: sha256:84d4fc53d214e3c327c5e43d2f28c953281e8acc05e891be294e97d690c46569
  lastAttemptedGeneration: 1
  lastAttemptedReleaseAction: install
  lastAttemptedReleaseActionDuration: 5.278044393s
  lastAttemptedRevision: 1.0.0
  observedGeneration: 1
  storageNamespace: helmrelease
