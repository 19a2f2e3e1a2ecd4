apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 5
  managedFields:
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: gotk-kustomize-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:history': {}, 'f:inventory': {.: {}, 'f:entries': {}}, 'f:lastAppliedRevision': {}, 'f:lastAttemptedRevision': {}, 'f:observedGeneration': {}}}
    manager: gotk-kustomize-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:42:17Z"
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:force': {}, 'f:interval': {}, 'f:path': {}, 'f:postBuild': {.: {}, 'f:substituteFrom': {}}, 'f:prune': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:suspend': {}, 'f:targetNamespace': {}, 'f:timeout': {}, 'f:wait': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:42:17Z"
  name: web
  namespace: kustomization
  resourceVersion: "846"
  uid: 5a28b755-89ca-4855-9ab4-f7f056f87d51
spec:
  force: false
  interval: 1h
  path: v2
  postBuild:
    substituteFrom:
    - kind: ConfigMap
      name: settings
      optional: false
  prune: true
  sourceRef:
    kind: GitRepository
    name: web
  suspend: true
  targetNamespace: kustomization
  timeout: 30s
  wait: true
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:42:14Z"
    message: 'Applied revision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465'
    observedGeneration: 4
    reason: ReconciliationSucceeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:42:14Z"
    message: Health check passed in 5.053461788s
    observedGeneration: 4
    reason: Succeeded
    status: "True"
    type: Healthy
  history:
  - digest: sha256:c237cba5a38e59bc490a55d569e27447d54658ff783cd7d2476f50eca336f34b
    firstReconciled: "2027-01-02T17:42:14Z"
    lastReconciled: "2027-01-02T17:42:14Z"
    lastReconciledDuration: 5.490726347s
    lastReconciledStatus: ReconciliationSucceeded
    metadata:
      revision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465
    totalReconciliations: 1
  - digest: sha256:7d12efc1a9498d9ebd4e1eec353e02be25912efe3cd22de5c7912398fa184960
    firstReconciled: "2027-01-02T17:42:00Z"
    lastReconciled: "2027-01-02T17:42:00Z"
    lastReconciledDuration: 31.215224563s
    lastReconciledStatus: HealthCheckFailed
    metadata:
      revision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465
    totalReconciliations: 1
  - digest: sha256:248551ee888421ec4e54a3efb5640de68401d299212472421967ba34ca933d62
    firstReconciled: "2027-01-02T17:41:25Z"
    lastReconciled: "2027-01-02T17:41:25Z"
    lastReconciledDuration: 6.363908883s
    lastReconciledStatus: ReconciliationSucceeded
    metadata:
      revision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465
    totalReconciliations: 1
  inventory:
    entries:
    - id: kustomization_web_apps_Deployment
      v: v1
  lastAppliedRevision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465
  lastAttemptedRevision: main@sha1:3706764d116130baaaed3d8bbbad10e7f90bf465
  observedGeneration: 5
