name: a Deployment is divided
operation: InterpretPlacement
desiredObj: {apiVersion: apps/v1, kind: Deployment}
output: {mode: Divided, holdsData: false}
---
name: a StatefulSet without claim templates is divided
operation: InterpretPlacement
desiredObj: {apiVersion: apps/v1, kind: StatefulSet, spec: {volumeClaimTemplates: []}}
output: {mode: Divided, holdsData: false}
---
name: a StatefulSet with claim templates stays together
operation: InterpretPlacement
desiredObj: {apiVersion: apps/v1, kind: StatefulSet, spec: {volumeClaimTemplates: [{metadata: {name: data}}]}}
output: {mode: Single, holdsData: true}
---
name: a Job is divided
operation: InterpretPlacement
desiredObj: {apiVersion: batch/v1, kind: Job}
output: {mode: Divided, holdsData: false}
---
name: an Indexed Job runs in one cluster
operation: InterpretPlacement
desiredObj: {apiVersion: batch/v1, kind: Job, spec: {completionMode: Indexed}}
output: {mode: Single, holdsData: false}
---
name: a CronJob runs in one cluster
operation: InterpretPlacement
desiredObj: {apiVersion: batch/v1, kind: CronJob}
output: {mode: Single, holdsData: false}
---
name: a Pod runs in one cluster
operation: InterpretPlacement
desiredObj: {apiVersion: v1, kind: Pod}
output: {mode: Single, holdsData: false}
---
name: an autoscaler is divided
operation: InterpretPlacement
desiredObj: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler}
output: {mode: Divided, holdsData: false}
---
name: a budget is divided
operation: InterpretPlacement
desiredObj: {apiVersion: policy/v1, kind: PodDisruptionBudget}
output: {mode: Divided, holdsData: false}
---
name: a DaemonSet runs everywhere
operation: InterpretPlacement
desiredObj: {apiVersion: apps/v1, kind: DaemonSet}
output: {mode: Replicated, holdsData: false}
---
name: a PodTemplate runs nothing
operation: InterpretPlacement
desiredObj: {apiVersion: v1, kind: PodTemplate, template: {spec: {containers: [{name: app, image: app}]}}}
output: {mode: Replicated, holdsData: false}
---
name: what a ConfigMap holds is no sign of pods
operation: InterpretPlacement
desiredObj: {apiVersion: v1, kind: ConfigMap, data: {image: app, replicas: "3"}}
output: {mode: Replicated, holdsData: false}
---
name: a quota runs no pods
operation: InterpretPlacement
desiredObj: {apiVersion: v1, kind: ResourceQuota, spec: {hard: {pods: 10, requests.cpu: 4}}}
output: {mode: Replicated, holdsData: false}
---
name: a claim holds data
operation: InterpretPlacement
desiredObj: {apiVersion: v1, kind: PersistentVolumeClaim}
output: {mode: Replicated, holdsData: true}
---
name: a volume holds data
operation: InterpretPlacement
desiredObj: {apiVersion: v1, kind: PersistentVolume}
output: {mode: Replicated, holdsData: true}
---
name: a Namespace holds data
operation: InterpretPlacement
desiredObj: {apiVersion: v1, kind: Namespace}
output: {mode: Replicated, holdsData: true}
---
name: a CRD holds data
operation: InterpretPlacement
desiredObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}
output: {mode: Replicated, holdsData: true}
