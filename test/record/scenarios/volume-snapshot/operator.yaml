crds: [client/config/crd]
manifests: |
  {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass, metadata: {name: slow}, driver: disks.example.com, deletionPolicy: Delete}
  ---
  {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass, metadata: {name: failing}, driver: disks.example.com, deletionPolicy: Delete}
  ---
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshotClass
  metadata: {name: standard, annotations: {snapshot.storage.kubernetes.io/is-default-class: "true"}}
  driver: disks.example.com
  deletionPolicy: Delete
programs:
- name: snapshot-controller
  args: ["--kubeconfig=${KUBECONFIG}", --kube-api-qps=50]
- name: standin
  args: [volumes, snapshots]
