name: trainjob-queued
podSelector: jobset.sigs.k8s.io/jobset-name=tj
object:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: tj, labels: {kueue.x-k8s.io/queue-name: q}}
  spec:
    runtimeRef: {kind: TrainingRuntime, name: torch}
    trainer: {image: "train:1", numNodes: 3, resourcesPerNode: {requests: {cpu: 2, memory: 1Gi}}}
steps:
- apply:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: trainjob-queued}, spec: {nodeLabels: {kubernetes.io/hostname: node-0}, tolerations: [{key: spot, operator: Exists}]}}
  - apiVersion: kueue.x-k8s.io/v1beta2
    kind: ClusterQueue
    metadata: {name: trainjob-queued}
    spec:
      namespaceSelector: {}
      resourceGroups:
      - coveredResources: [cpu, memory]
        flavors: [{name: trainjob-queued, resources: [{name: cpu, nominalQuota: 100}, {name: memory, nominalQuota: 100Gi}]}]
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: q}, spec: {clusterQueue: trainjob-queued}}
  - apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainingRuntime
    metadata: {name: torch}
    spec:
      mlPolicy: {numNodes: 1, torch: {}}
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}
              spec: {template: {spec: {containers: [{name: node, image: "torch:1"}]}}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.jobsStatus[*].ready}": "1"}}
  hooks: {given: [ResourceFlavor, ClusterQueue, LocalQueue], fixedSize: true}
---
name: appwrapper-queued
podSelector: workload.codeflare.dev/appwrapper=aw
object:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata: {name: aw, labels: {kueue.x-k8s.io/queue-name: q}}
  spec:
    components:
    - template:
        apiVersion: batch/v1
        kind: Job
        metadata: {name: work}
        spec:
          parallelism: 3
          completions: 3
          backoffLimit: 0
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: "job:1"
                resources: {requests: {cpu: 500m, memory: 256Mi}}
steps:
- apply:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: appwrapper-queued}, spec: {nodeLabels: {kubernetes.io/hostname: node-0}, tolerations: [{key: spot, operator: Exists}]}}
  - apiVersion: kueue.x-k8s.io/v1beta2
    kind: ClusterQueue
    metadata: {name: appwrapper-queued}
    spec:
      namespaceSelector: {}
      resourceGroups:
      - coveredResources: [cpu, memory]
        flavors: [{name: appwrapper-queued, resources: [{name: cpu, nominalQuota: 100}, {name: memory, nominalQuota: 100Gi}]}]
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: q}, spec: {clusterQueue: appwrapper-queued}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="PodsReady")].status}': "True"}}
  hooks: {given: [ResourceFlavor, ClusterQueue, LocalQueue]}
