name: a running Job
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, status: {active: 1}}
output: {healthy: true, state: Progressing}
---
name: a suspended Job
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, spec: {suspend: true}, status: {conditions: [{type: Suspended, status: "True"}]}}
output: {healthy: true, state: Suspended}
---
name: a suspended Job that no controller has seen
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, spec: {suspend: true}, status: {}}
output: {healthy: false, state: Progressing}
---
name: a resumed Job whose status still says suspended
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, spec: {suspend: false}, status: {conditions: [{type: Suspended, status: "True"}]}}
output: {healthy: false, state: Progressing}
---
name: a resumed Job that runs
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, spec: {suspend: false}, status: {active: 1, conditions: [{type: Suspended, status: "False"}]}}
output: {healthy: true, state: Progressing}
---
name: a Job about to fail
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, status: {conditions: [{type: FailureTarget, status: "True"}]}}
output: {healthy: true, state: Degraded}
---
name: a failed Job
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, status: {conditions: [{type: Failed, status: "True"}]}}
output: {healthy: false, state: Degraded}
---
name: a complete Job
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: Job, status: {conditions: [{type: Failed, status: "False"}, {type: Complete, status: "True"}]}}
output: {healthy: true, state: Healthy}
---
name: a new CronJob
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: CronJob, status: {}}
output: {healthy: true, state: Healthy}
---
name: a suspended CronJob
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: CronJob, spec: {suspend: true}}
output: {healthy: true, state: Suspended}
---
name: a CronJob whose last run failed
operation: InterpretHealth
observedObj: {apiVersion: batch/v1, kind: CronJob, status: {lastScheduleTime: "2026-03-01T10:00:00Z"}}
output: {healthy: true, state: Degraded}
---
name: an autoscaler without metrics
operation: InterpretHealth
observedObj: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, status: {conditions: [{type: ScalingActive, status: "False"}]}}
output: {healthy: true, state: Degraded}
---
name: an autoscaler whose minimum was raised
operation: InterpretHealth
observedObj: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {minReplicas: 4}, status: {currentReplicas: 2, desiredReplicas: 2}}
output: {healthy: true, state: Progressing}
---
name: an idle autoscaler
operation: InterpretHealth
observedObj: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, status: {conditions: [{type: ScalingActive, status: "False", reason: ScalingDisabled}]}}
output: {healthy: true, state: Suspended}
---
name: a Deployment not yet observed
operation: InterpretHealth
observedObj: {apiVersion: apps/v1, kind: Deployment, metadata: {generation: 2}, status: {observedGeneration: 1}}
output: {healthy: false, state: Progressing}
---
name: a Deployment past its deadline
operation: InterpretHealth
observedObj: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1}, status: {conditions: [{type: Progressing, status: "False"}]}}
output: {healthy: false, state: Degraded}
---
name: a paused Deployment that serves
operation: InterpretHealth
observedObj: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1, paused: true}, status: {updatedReplicas: 1, availableReplicas: 1}}
output: {healthy: true, state: Suspended}
---
name: a ReplicaSet over quota
operation: InterpretHealth
observedObj: {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 1}, status: {conditions: [{type: ReplicaFailure, status: "True"}]}}
output: {healthy: false, state: Degraded}
---
name: a crashing Pod
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: Pod, status: {phase: Running, containerStatuses: [{name: c, state: {waiting: {reason: CrashLoopBackOff}}}]}}
output: {healthy: false, state: Degraded}
---
name: a Pod on a silent node
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: Pod, status: {phase: Unknown}}
output: {healthy: false, state: Unknown}
---
name: a succeeded Pod
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: Pod, status: {phase: Succeeded}}
output: {healthy: true, state: Healthy}
---
name: a lost claim
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Lost}}
output: {healthy: false, state: Degraded}
---
name: a Service without a load balancer
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: Service, spec: {type: ClusterIP}}
output: {healthy: true, state: Healthy}
