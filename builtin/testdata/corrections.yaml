# Where the answer differs from Karmada's on purpose. See docs/builtin.md.
name: a StatefulSet reports its observedGeneration, and needs no stamp
operation: InterpretStatus
observedObj: {apiVersion: apps/v1, kind: StatefulSet, metadata: {generation: 4}, status: {observedGeneration: 3, replicas: 2}}
output:
  status: {generation: 4, observedGeneration: 3, replicas: 2, availableReplicas: 0}
---
name: a malformed stamp is an error
operation: InterpretStatus
observedObj:
  {apiVersion: apps/v1, kind: DaemonSet, metadata: {annotations: {resourcetemplate.karmada.io/generation: x}}, status: {}}
expectError: 'metadata.annotations.resourcetemplate.karmada.io/generation: want a decimal integer'
---
name: a StatefulSet member on an older template is not current
operation: AggregateStatus
desiredObj: {apiVersion: apps/v1, kind: StatefulSet, metadata: {generation: 5}, status: {observedGeneration: 4}}
statusItems:
- {clusterName: east, status: {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 4, replicas: 1}}
output:
  aggregatedStatus:
    {apiVersion: apps/v1, kind: StatefulSet, metadata: {generation: 5}, status: {observedGeneration: 4, replicas: 1, availableReplicas: 0}}
---
name: Pod retention adds no empties and keeps unknown fields
operation: Retain
desiredObj: {apiVersion: v1, kind: Pod, spec: {future: [], volumes: [{name: v}], containers: [{name: c, future: {}}]}}
observedObj: {apiVersion: v1, kind: Pod, spec: {nodeName: one, containers: [{name: c, volumeMounts: [{name: t, future: 1}]}]}}
output:
  retained:
    {apiVersion: v1, kind: Pod, spec: {future: [], nodeName: one, containers: [{name: c, future: {}, volumeMounts: [{name: t, future: 1}]}]}}
---
name: an account without secrets gets no lists
operation: Retain
desiredObj: {apiVersion: v1, kind: ServiceAccount}
observedObj: {apiVersion: v1, kind: ServiceAccount, secrets: []}
output:
  retained: {apiVersion: v1, kind: ServiceAccount}
---
name: retaining an account's secret without a name
operation: Retain
desiredObj: {apiVersion: v1, kind: ServiceAccount, secrets: [{uid: a}]}
observedObj: {apiVersion: v1, kind: ServiceAccount, secrets: [{uid: a}, {name: b}]}
output:
  retained: {apiVersion: v1, kind: ServiceAccount, secrets: [{uid: a}, {name: b}]}
---
name: adjacent tokens all go, and an entry without a name stays
operation: Prune
desiredObj: {apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, secrets: [{name: a-token-1}, {name: a-token-2}, {uid: u}, {name: own}]}
output:
  pruned: {apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, secrets: [{uid: u}, {name: own}]}
---
name: another group's Service is not pruned as the core one
operation: Prune
desiredObj: {apiVersion: demo.io/v1, kind: Service, metadata: {name: a, uid: u}, spec: {clusterIP: 10.0.0.1}, status: {}}
output:
  pruned: {apiVersion: demo.io/v1, kind: Service, metadata: {name: a}, spec: {clusterIP: 10.0.0.1}}
---
name: another group's Job is not read as the batch one
operation: Prune
desiredObj: {apiVersion: demo.io/v1, kind: Job, spec: {selector: all}}
output:
  pruned: {apiVersion: demo.io/v1, kind: Job, spec: {selector: all}}
---
name: sidecars run beside the containers
operation: InterpretReplica
desiredObj:
  apiVersion: v1
  kind: Pod
  spec:
    initContainers: [{name: s, restartPolicy: Always, resources: {requests: {cpu: 300m}}}]
    containers: [{name: c, resources: {limits: {cpu: 500m}}}]
output: {replica: 1, requires: {resourceRequest: {cpu: 800m}}}
---
name: pod-level requests count
operation: InterpretReplica
desiredObj: {apiVersion: v1, kind: Pod, spec: {resources: {requests: {cpu: 2}}, containers: [{name: c, resources: {requests: {cpu: 1}}}]}}
output: {replica: 1, requires: {resourceRequest: {cpu: "2"}}}
---
name: absent parallelism means one
operation: InterpretReplica
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {}}
output: {replica: 1, requires: null}
---
name: revising sets absent replicas
operation: ReviseReplica
inputReplicas: 0
desiredObj: {apiVersion: apps/v1, kind: Deployment, spec: {}}
output:
  revised: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 0}}
---
name: revising sets absent parallelism and leaves completions
operation: ReviseReplica
inputReplicas: 3
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {completions: 9}}
output:
  revised: {apiVersion: batch/v1, kind: Job, spec: {completions: 9, parallelism: 3}}
---
name: a claim with no members is Pending and keeps its capacity
operation: AggregateStatus
desiredObj: {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Bound, capacity: {storage: 1Gi}}}
statusItems: []
output:
  aggregatedStatus: {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Pending, capacity: {storage: 1Gi}}}
---
name: a volume keeps its other status fields
operation: AggregateStatus
desiredObj: {apiVersion: v1, kind: PersistentVolume, status: {phase: Pending, reason: r}}
statusItems: [{clusterName: east, status: {phase: Bound}}]
output:
  aggregatedStatus: {apiVersion: v1, kind: PersistentVolume, status: {phase: Bound, reason: r}}
---
name: container statuses keep their names
operation: AggregateStatus
desiredObj: {apiVersion: v1, kind: Pod}
statusItems:
- {clusterName: east, status: {phase: Running, containerStatuses: [{name: c, ready: true, image: i, restartCount: 4, state: {running: {}}}]}}
- {clusterName: west}
output:
  aggregatedStatus:
    apiVersion: v1
    kind: Pod
    status:
      phase: Pending
      containerStatuses: [{name: c, ready: true, image: "", imageID: "", restartCount: 0, lastState: {}, state: {running: {}}}]
---
name: a workload has one component
operation: InterpretComponent
desiredObj: {apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 2, template: {spec: {nodeSelector: {disk: ssd}}}}}
output:
  components: [{name: statefulset, replicas: 2, replicaRequirements: {nodeClaim: {nodeSelector: {disk: ssd}}}}]
