name: appwrapper-life
podSelector: workload.codeflare.dev/appwrapper=aw
object:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata: {name: aw}
  spec:
    components:
    - template: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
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
                envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: login}}]
steps:
- name: running
  action: 3 pods run
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="PodsReady")].status}': "True"}}
  hooks: {}
- name: suspend-unseen
  action: Suspend applied; the update response
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
  response: true
- name: suspended
  action: Suspend applied; no pods
  state: Suspended
  lifecycle: Suspended
  until: {pods: 0, fields: {"{.status.phase}": Suspended}}
- name: resume-unseen
  action: resumed; the update response
  state: Progressing
  lifecycle: Pending
  set: {/spec/suspend: false}
  response: true
- name: resumed
  action: resumed; 3 pods run
  state: Healthy
  lifecycle: Running
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="PodsReady")].status}': "True"}}
- name: succeeded
  action: all pods succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0, fields: {"{.status.phase}": Succeeded}}
- name: succeeded-suspended
  action: Suspend applied after it succeeded
  state: Healthy
  lifecycle: Succeeded
  set: {/spec/suspend: true}
  until: {pods: 0, after: 5s}
---
name: appwrapper-declared
podSelector: workload.codeflare.dev/appwrapper=aw
object:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata: {name: aw}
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
      podSets: [{path: template.spec.template, replicas: 3}]
steps:
- name: running
  action: declared pod sets; 3 pods run
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="PodsReady")].status}': "True"}}
  hooks: {}
---
name: appwrapper-failing
podSelector: workload.codeflare.dev/appwrapper=aw
object:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata:
    name: aw
    annotations:
      workload.codeflare.dev.appwrapper/failureGracePeriodDuration: 15s
      workload.codeflare.dev.appwrapper/retryLimit: "1"
      workload.codeflare.dev.appwrapper/retryPausePeriodDuration: 20s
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
- name: resetting
  action: its Job failed; it waits to retry
  state: Progressing
  lifecycle: Running
  kubelet: [{are: failed}]
  until: {pods: 0, fields: {"{.status.phase}": Resetting}}
- name: failed
  action: failed again; no retry left
  state: Degraded
  lifecycle: Failed
  until: {pods: 0, fields: {"{.status.phase}": Failed}}
---
name: appwrapper-unpullable
podSelector: workload.codeflare.dev/appwrapper=aw
object:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata:
    name: aw
    annotations:
      workload.codeflare.dev.appwrapper/admissionGracePeriodDuration: 10s
      workload.codeflare.dev.appwrapper/warmupGracePeriodDuration: 15s
      workload.codeflare.dev.appwrapper/retryPausePeriodDuration: 200s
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
- name: resetting
  action: its pods never started; it waits to retry
  state: Progressing
  lifecycle: Running
  kubelet: [{are: unpullable}]
  until: {pods: 0, fields: {"{.status.phase}": Resetting}}
---
name: appwrapper-pod-failed
podSelector: workload.codeflare.dev/appwrapper=aw
object:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata:
    name: aw
    annotations: {workload.codeflare.dev.appwrapper/failureGracePeriodDuration: 300s}
  spec:
    components:
    - template:
        apiVersion: batch/v1
        kind: Job
        metadata: {name: work}
        spec:
          parallelism: 3
          completions: 3
          backoffLimit: 6
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: "job:1"
                resources: {requests: {cpu: 500m, memory: 256Mi}}
steps:
- name: replaced
  action: a pod failed and the Job replaced it; the wrapper will reset it after its grace period
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{limit: 1, are: failed}, {are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Unhealthy")].status}': "True"}}
---
name: appwrapper-several
podSelector: workload.codeflare.dev/appwrapper=aw
object:
  apiVersion: workload.codeflare.dev/v1beta2
  kind: AppWrapper
  metadata: {name: aw}
  spec:
    components:
    - template:
        apiVersion: v1
        kind: ServiceAccount
        metadata: {name: web}
        imagePullSecrets: [{name: pull}]
    - template:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          replicas: 2
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              serviceAccountName: web
              containers: [{name: main, image: "web:1", resources: {requests: {cpu: 1, memory: 256Mi}}}]
    - template:
        apiVersion: jobset.x-k8s.io/v1alpha2
        kind: JobSet
        metadata: {name: js}
        spec:
          replicatedJobs:
          - name: workers
            replicas: 2
            template:
              spec:
                parallelism: 2
                completions: 2
                template:
                  spec:
                    restartPolicy: Never
                    containers: [{name: main, image: "job:1", resources: {requests: {cpu: 2, memory: 256Mi}}}]
steps:
- name: running
  action: a Deployment and a JobSet; 6 pods run
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: pull}}]
  kubelet: [{are: ready}]
  until: {pods: 6, ready: 6, fields: {'{.status.conditions[?(@.type=="PodsReady")].status}': "True"}}
  hooks: {}
- name: crashing
  action: the Deployment's pods crash-loop
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{image: "web:1", are: crashing}, {are: ready}]
  until: {pods: 6, ready: 4}
