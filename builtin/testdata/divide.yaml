name: a Deployment divides its surge, and each part can roll out
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 8, strategy: {rollingUpdate: {maxSurge: 4, maxUnavailable: 1}}}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 6, strategy: {rollingUpdate: {maxSurge: 3, maxUnavailable: 1}}}}
    b: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}}}
---
name: a percentage and a 0 stay, and a part without replicas is returned
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}}}
    b: {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 0, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}}}
---
name: a StatefulSet divides its partition
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 12, updateStrategy: {rollingUpdate: {partition: 8, maxUnavailable: 1}}}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 9, updateStrategy: {rollingUpdate: {partition: 6, maxUnavailable: 1}}}}
    b: {apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2, maxUnavailable: 1}}}}
---
name: a ReplicaSet needs no hook
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 4}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 3}}
    b: {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 1}}
---
name: a Job divides its completions
operation: Divide
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 4, completions: 100}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 3, completions: 75}}
    b: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 1, completions: 25}}
---
name: a part with work to do gets a pod
operation: Divide
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 1, completions: 8}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 1, completions: 6}}
    b: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 1, completions: 2}}
---
name: a Job that is held at 0 stays so
operation: Divide
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 0, completions: 8}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 0, completions: 6}}
    b: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 0, completions: 2}}
---
name: a Job without counts runs once
operation: Divide
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {backoffLimit: 2}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: batch/v1, kind: Job, spec: {backoffLimit: 2, completions: 1}}
---
name: a work queue gets no completions
operation: Divide
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 4}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 3}}
    b: {apiVersion: batch/v1, kind: Job, spec: {parallelism: 1}}
---
name: an Indexed Job is indivisible
operation: Divide
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {completionMode: Indexed, completions: 4}}
weights: {a: 3, b: 1}
expectError: the object cannot be divided
---
name: a budget divides its minimum
operation: Divide
desiredObj: {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 1}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 1}}
    b: {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 0}}
---
name: a budget lets each cluster drain a node
operation: Divide
desiredObj: {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {maxUnavailable: 1}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {maxUnavailable: 1}}
    b: {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {maxUnavailable: 1}}
---
name: an autoscaler's minimum is at least 1
operation: Divide
desiredObj: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {minReplicas: 1, maxReplicas: 8}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {minReplicas: 1, maxReplicas: 6}}
    b: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {minReplicas: 1, maxReplicas: 2}}
---
name: an autoscaler without a maximum is left out
operation: Divide
desiredObj: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {maxReplicas: 1}}
weights: {a: 3, b: 1}
output:
  divided:
    a: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {maxReplicas: 1}}
---
name: a DaemonSet has nothing to divide
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: DaemonSet, spec: {}}
weights: {a: 3, b: 1}
expectError: no source has this hook
---
name: no weights
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: Deployment, spec: {}}
weights: {}
expectError: 'weights: there are none'
---
name: only zeros
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: Deployment, spec: {}}
weights: {a: 0, b: 0}
expectError: 'weights: all are zero'
---
name: a negative weight
operation: Divide
desiredObj: {apiVersion: apps/v1, kind: Deployment, spec: {}}
weights: {a: 1, b: -1}
expectError: 'cluster "b" is negative'
---
name: a Deployment without replicas is divided without any, so that no autoscaler is switched off
operation: Divide
weights: {east: 2, west: 1}
observedObj: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {minReadySeconds: 5}}
output:
  divided:
    east: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {minReadySeconds: 5}}
    west: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {minReadySeconds: 5}}
---
name: a Job with parallelism 1 and no completions runs in one cluster
operation: Divide
weights: {east: 2, west: 1}
observedObj: {apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {parallelism: 1}}
output:
  divided:
    east: {apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {parallelism: 1}}
