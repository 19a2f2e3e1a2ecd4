name: remoteexecnodes-hooks
podSelector: yt_component
object:
  apiVersion: cluster.ytsaurus.tech/v1
  kind: RemoteExecNodes
  metadata: {name: nodes}
  spec:
    remoteClusterSpec: {name: remote}
    coreImage: "ytsaurus:25.2.2"
    imagePullSecrets: [{name: registry}]
    instanceCount: 3
    minReadyInstanceCount: 3
    resources: {requests: {cpu: 1, memory: 2Gi}}
    jobResources: {requests: {cpu: 4, memory: 8Gi}}
    jobEnvironment: {cri: {imagePullSecret: {name: jobs}}}
    locations: [{locationType: ChunkCache, path: /yt/cache}, {locationType: Slots, path: /yt/slots}]
    volumes: [{name: data, emptyDir: {}}]
    volumeMounts: [{name: data, mountPath: /yt}]
steps:
- apply:
  - {apiVersion: cluster.ytsaurus.tech/v1, kind: RemoteYtsaurus, metadata: {name: remote}, spec: {cellTag: 1, cellTagMasterCaches: 1, hostAddresses: [master]}}
  - {apiVersion: v1, kind: Secret, metadata: {name: registry}}
  - {apiVersion: v1, kind: Secret, metadata: {name: jobs}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.releaseStatus}': Running}}
  hooks: {}
---
name: remotedatanodes-hooks
podSelector: yt_component
object:
  apiVersion: cluster.ytsaurus.tech/v1
  kind: RemoteDataNodes
  metadata: {name: nodes}
  spec:
    remoteClusterSpec: {name: remote}
    coreImage: "ytsaurus:25.2.2"
    caBundle: {kind: Secret, name: authority, key: ca.crt}
    nativeTransport: {tlsSecret: {name: tls}}
    instanceCount: 3
    resources: {requests: {cpu: 1, memory: 2Gi}}
    locations: [{locationType: ChunkStore, path: /yt/chunks}]
    volumes: [{name: data, emptyDir: {}}]
    volumeMounts: [{name: data, mountPath: /yt}]
steps:
- apply:
  - {apiVersion: cluster.ytsaurus.tech/v1, kind: RemoteYtsaurus, metadata: {name: remote}, spec: {cellTag: 1, cellTagMasterCaches: 1, hostAddresses: [master]}}
  - {apiVersion: v1, kind: Secret, metadata: {name: authority}}
  - {apiVersion: v1, kind: Secret, metadata: {name: tls}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.releaseStatus}': Running}}
  hooks: {}
---
name: remotetabletnodes-hooks
podSelector: yt_component
object:
  apiVersion: cluster.ytsaurus.tech/v1
  kind: RemoteTabletNodes
  metadata: {name: nodes}
  spec:
    remoteClusterSpec: {name: remote}
    coreImage: "ytsaurus:25.2.2"
    configOverrides: {name: overrides}
    instanceCount: 3
    minReadyInstanceCount: 1
    resources: {requests: {cpu: 1, memory: 2Gi}}
steps:
- apply:
  - {apiVersion: cluster.ytsaurus.tech/v1, kind: RemoteYtsaurus, metadata: {name: remote}, spec: {cellTag: 1, cellTagMasterCaches: 1, hostAddresses: [master]}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: overrides}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.releaseStatus}': Running}}
  hooks: {}
---
name: ytsaurus-hooks
podSelector: "yt_component,!batch.kubernetes.io/job-name"
object:
  apiVersion: cluster.ytsaurus.tech/v1
  kind: Ytsaurus
  metadata: {name: store}
  spec:
    coreImage: "ytsaurus:25.2.2"
    # No YTsaurus server runs. With this and minReadyInstanceCount, the operator does not wait for one to answer.
    ephemeralCluster: true
    adminCredentials: {name: admin}
    caRootBundle: {name: authority, key: ca.crt}
    discovery: {instanceCount: 1}
    primaryMasters:
      instanceCount: 1
      minReadyInstanceCount: 0
      cellTag: 1
      resources: {requests: {cpu: 2, memory: 4Gi}}
      locations: [{locationType: MasterChangelogs, path: /yt/changelogs}, {locationType: MasterSnapshots, path: /yt/snapshots}]
      volumes: &volumes [{name: data, emptyDir: {}}]
      volumeMounts: &mounts [{name: data, mountPath: /yt}]
    httpProxies:
    - {instanceCount: 1, role: default, serviceType: ClusterIP, transport: {httpsSecret: {name: tls}}}
    dataNodes:
    - instanceCount: 3
      resources: {requests: {cpu: 1, memory: 2Gi}}
      locations: [{locationType: ChunkStore, path: /yt/chunks}]
      volumes: *volumes
      volumeMounts: *mounts
steps:
- apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: admin}, stringData: {login: admin, password: none, token: none}}
  - {apiVersion: v1, kind: Secret, metadata: {name: tls}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: authority}}
  kubelet: [{name: init-job, are: succeeded}, {are: ready}]
  until: {pods: 6, ready: 6, fields: {'{.status.state}': Running}}
  # Admission, which does not run here, would refuse to resize the masters of a cluster that exists.
  hooks: {fixedSize: true}
