name: volumesnapshot
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: data}
  spec: {source: {persistentVolumeClaimName: data}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {storageClassName: disks, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  response: true
- name: ready
  action: taken under the default class
  state: Healthy
  lifecycle: Succeeded
  until: {fields: {'{.status.readyToUse}': "true"}}
  hooks: {given: [PersistentVolumeClaim]}
---
name: volumesnapshot-slow
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: data}
  spec: {source: {persistentVolumeClaimName: data}, volumeSnapshotClassName: slow}
steps:
- name: uploading
  action: cut, but not yet ready to use
  state: Progressing
  lifecycle: Running
  apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {storageClassName: disks, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  until: {fields: {'{.status.creationTime}': "*"}}
---
name: volumesnapshot-failing
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: data}
  spec: {source: {persistentVolumeClaimName: data}, volumeSnapshotClassName: failing}
steps:
- name: error
  action: the driver fails, and is retried
  state: Degraded
  lifecycle: Pending
  apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {storageClassName: disks, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  until: {fields: {'{.status.error.message}': the disk is gone}}
---
name: volumesnapshot-no-claim
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: data}
  spec: {source: {persistentVolumeClaimName: data}, volumeSnapshotClassName: standard}
steps:
- name: missing
  action: its claim does not exist
  state: Degraded
  lifecycle: Pending
  until: {fields: {'{.status.error.message}': "*"}}
- name: repaired
  action: the claim was created
  state: Healthy
  lifecycle: Succeeded
  apply:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {storageClassName: disks, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  until: {fields: {'{.status.readyToUse}': "true"}}
