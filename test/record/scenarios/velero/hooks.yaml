name: backup-hooks
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: nightly}
  spec:
    storageLocation: store
    includedResources: [configmaps]
    includedNamespaces: [kube-public]
    resourcePolicy: {kind: configmap, name: volumes}
steps:
- apply:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: volumes}
    data:
      policy.yaml: "{version: v1, volumePolicies: [{conditions: {nfs: {}}, action: {type: skip}}]}"
  - apiVersion: velero.io/v1
    kind: BackupStorageLocation
    metadata: {name: store}
    spec: {provider: example.com/folder, objectStorage: {bucket: forgetful}, validationFrequency: 10s, backupSyncPeriod: 0s}
  kubectl:
  - [wait, backupstoragelocation/store, "--for=jsonpath={.status.phase}=Available", "--timeout=1m"]
  until: {fields: {'{.status.phase}': Completed}}
  hooks: {given: [BackupStorageLocation]}
