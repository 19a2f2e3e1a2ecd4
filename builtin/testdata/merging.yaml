name: a Job with 3 of 9 completions is not complete
operation: AggregateStatus
desiredObj: {apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {parallelism: 3, completions: 9}}
statusItems:
- clusterName: west
  applied: true
  status: {succeeded: 3, startTime: "2027-01-02T12:46:46Z", completionTime: "2027-01-02T12:51:16Z", conditions: [{type: Complete, status: "True"}]}
output:
  aggregatedStatus:
    {apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {parallelism: 3, completions: 9}, status: {succeeded: 3, startTime: "2027-01-02T12:46:46Z"}}
---
name: conditions keep their times while their status and reason stand
operation: AggregateStatus
desiredObj: &settled
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, generation: 2}
  status:
    observedGeneration: 2
    replicas: 3
    conditions:
    - {type: Available, status: "False", reason: MinimumReplicasUnavailable, message: west=too few, lastTransitionTime: "2026-03-01T10:00:00Z", lastUpdateTime: "2026-03-01T10:00:00Z"}
    - {type: Progressing, status: "True", reason: ReplicaSetUpdated, message: west=on its way, lastTransitionTime: "2026-03-01T09:00:00Z", lastUpdateTime: "2026-03-01T11:00:00Z"}
statusItems:
- clusterName: east
  status:
    {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 2, replicas: 2,
     conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable}, {type: Available, status: "True", reason: MinimumReplicasAvailable}]}
- clusterName: west
  status:
    {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 2, replicas: 1,
     conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable, message: too few}, {type: Progressing, status: "True", reason: ReplicaSetUpdated, message: on its way}]}
output: {aggregatedStatus: *settled}
---
name: a report that Karmada has stored counts if its uid is the template's
operation: AggregateStatus
desiredObj: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: second, generation: 1}}
statusItems:
- {clusterName: east, applied: true, status: {generation: 1, observedGeneration: 1, replicas: 2, resourceTemplateGeneration: 1, resourceTemplateUID: second}}
- {clusterName: west, applied: true, status: {generation: 1, observedGeneration: 1, replicas: 1, resourceTemplateGeneration: 1, resourceTemplateUID: first}}
output:
  aggregatedStatus: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: second, generation: 1}, status: {replicas: 2}}
---
name: without a uid, a later generation than the hub's is that of an earlier template
operation: AggregateStatus
desiredObj: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: second, generation: 1}}
statusItems:
- {clusterName: east, applied: true, status: {generation: 4, observedGeneration: 4, replicas: 2, resourceTemplateGeneration: 4}}
output:
  aggregatedStatus: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: second, generation: 1}}
---
name: a copy that has just taken a new template still has the status of the earlier one
operation: AggregateStatus
desiredObj: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, generation: 1}}
statusItems:
- clusterName: east
  status: {generation: 5, observedGeneration: 4, replicas: 2, resourceTemplateGeneration: 1, conditions: [{type: Available, status: "True"}]}
output:
  aggregatedStatus: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, generation: 1}}
---
name: a refusal takes back a generation that was observed, and says why
operation: AggregateStatus
desiredObj: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, generation: 3}, status: {observedGeneration: 3, replicas: 2}}
statusItems:
- {clusterName: east, appliedMessage: no quota, status: {generation: 1, observedGeneration: 1, replicas: 2, resourceTemplateGeneration: 3}}
output:
  aggregatedStatus:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, generation: 3}
    status:
      observedGeneration: 2
      conditions:
      - {type: Reconciling, status: "True", reason: ApplyRefused, message: east=no quota, lastTransitionTime: "{{EXCLUDE}}", lastUpdateTime: "{{EXCLUDE}}"}
---
name: a report holds the uid that Karmada stamps on a copy
operation: InterpretStatus
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, annotations: {resourcetemplate.karmada.io/uid: first}}
  status: {active: 1}
output: {status: {active: 1, resourceTemplateUID: first}}
---
name: an autoscaler cannot scale if one member cannot
operation: AggregateStatus
desiredObj: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}}
statusItems:
- {clusterName: east, status: {desiredReplicas: 2, conditions: [{type: ScalingActive, status: "True"}, {type: ScalingLimited, status: "True", message: at most 2}]}}
- {clusterName: west, status: {desiredReplicas: 0, conditions: [{type: ScalingActive, status: "False", message: no metrics}]}}
output:
  aggregatedStatus:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    status:
      desiredReplicas: 2
      currentMetrics: null
      conditions:
      - {type: ScalingActive, status: "False", message: west=no metrics, lastTransitionTime: "{{EXCLUDE}}"}
      - {type: ScalingLimited, status: "True", message: east=at most 2, lastTransitionTime: "{{EXCLUDE}}"}
