name: backup
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: nightly}
  spec: {storageLocation: store, includedResources: [configmaps], includedNamespaces: [kube-public]}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: velero.io/v1
    kind: BackupStorageLocation
    metadata: {name: store}
    spec: {provider: example.com/folder, objectStorage: {bucket: backups}, validationFrequency: 10s}
  kubectl: [[wait, backupstoragelocation/store, "--for=jsonpath={.status.phase}=Available", "--timeout=1m"]]
  response: true
- name: completed
  action: stored
  state: Healthy
  lifecycle: Succeeded
  until: {fields: {'{.status.phase}': Completed}}
---
name: backup-full
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: nightly}
  spec: {storageLocation: store, includedResources: [configmaps], includedNamespaces: [kube-public]}
steps:
- name: failed
  action: the bucket refuses writes
  state: Degraded
  lifecycle: Failed
  apply:
  - apiVersion: velero.io/v1
    kind: BackupStorageLocation
    metadata: {name: store}
    spec: {provider: example.com/folder, objectStorage: {bucket: full}, validationFrequency: 10s}
  kubectl: [[wait, backupstoragelocation/store, "--for=jsonpath={.status.phase}=Available", "--timeout=1m"]]
  until: {fields: {'{.status.phase}': Failed}}
---
name: backup-no-location
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: nightly}
  spec: {storageLocation: store, includedResources: [configmaps], includedNamespaces: [kube-public]}
steps:
- name: refused
  action: its location does not exist
  state: Degraded
  lifecycle: Failed
  until: {fields: {'{.status.phase}': FailedValidation}}
---
name: backup-slow
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: nightly}
  spec: {storageLocation: store, includedResources: [configmaps], includedNamespaces: [kube-node-lease]}
steps:
- name: uploading
  action: it is being stored
  state: Progressing
  lifecycle: Running
  apply:
  - apiVersion: velero.io/v1
    kind: BackupStorageLocation
    metadata: {name: store}
    spec: {provider: example.com/folder, objectStorage: {bucket: slow}, validationFrequency: 10s}
  kubectl: [[wait, backupstoragelocation/store, "--for=jsonpath={.status.phase}=Available", "--timeout=1m"]]
  until: {fields: {'{.status.phase}': InProgress}}
