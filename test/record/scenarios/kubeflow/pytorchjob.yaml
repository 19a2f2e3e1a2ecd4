name: pytorchjob
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train}
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - {name: pytorch, image: "train:1", resources: {requests: {cpu: 1, memory: 1Gi}}}
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - {name: pytorch, image: "train:1", resources: {limits: {cpu: 2, memory: 512Mi}}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: starting
  action: no pod has started
  state: Progressing
  lifecycle: Pending
  until: {pods: 3, ready: 0}
- name: master-only
  action: the master runs, and the workers are starting
  state: Progressing
  lifecycle: Running
  kubelet: [{name: master, are: ready}]
  until: {pods: 3, ready: 1}
- name: running
  action: all pods run
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3}
  hooks: {}
- name: suspended
  action: runPolicy.suspend
  state: Suspended
  lifecycle: Suspended
  set: {/spec/runPolicy/suspend: true}
  until: {pods: 0}
- name: resume-unseen
  action: 'suspend: false; the update response'
  state: Progressing
  lifecycle: Pending
  set: {/spec/runPolicy/suspend: false}
  kubelet: []
  response: true
- name: resuming
  action: resumed; no pod has started
  state: Progressing
  lifecycle: Pending
  until: {pods: 3, ready: 0}
- name: scaled
  action: resumed, and scaled to 3 workers
  state: Healthy
  lifecycle: Running
  set: {/spec/pytorchReplicaSpecs/Worker/replicas: 3}
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4}
- name: crashing
  action: every pod crash-loops, and there is no backoffLimit
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{are: crashing}]
  until: {pods: 4, ready: 0}
- name: succeeded
  action: all pods succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0}
---
name: pytorchjob-exit-code
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train}
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: ExitCode
        template:
          spec:
            containers:
            - {name: pytorch, image: "train:1", resources: {requests: {cpu: 1, memory: 1Gi}}}
      Worker:
        restartPolicy: ExitCode
        template:
          spec:
            containers:
            - {name: pytorch, image: "train:1"}
steps:
- name: running
  action: the worker has no count and no requests, and gets an init container with some
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2}
- name: restarting
  action: the master was killed; its replacement is starting
  state: Progressing
  lifecycle: Running
  kubelet: [{name: master, limit: 1, are: killed}]
  until: {pods: 2, ready: 1}
- name: restarted
  action: the new master runs
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2}
- name: failed
  action: both pods exited with 1, which is not retried
  state: Degraded
  lifecycle: Failed
  kubelet: [{are: failed}]
  until: {fields: {'{.status.conditions[?(@.type=="Failed")].status}': "True"}}
---
name: pytorchjob-elastic
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train}
  spec:
    elasticPolicy: {minReplicas: 1, maxReplicas: 4, rdzvBackend: c10d}
    runPolicy: {suspend: true}
    pytorchReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - {name: pytorch, image: "train:1", resources: {requests: {cpu: 20m, memory: 8Mi}}}
steps:
- name: suspended
  action: created suspended
  state: Suspended
  lifecycle: Suspended
  until: {pods: 0, fields: {'{.status.conditions[?(@.type=="Suspended")].status}': "True"}}
- name: running
  action: suspend removed; two small workers run without a master
  state: Healthy
  lifecycle: Running
  set: {/spec/runPolicy/suspend: null}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2}
- name: pods-lost
  action: the pods were deleted; their replacements cannot pull the image
  state: Degraded
  lifecycle: Running
  kubectl: [[delete, pods, --all, --force]]
  kubelet: [{are: unpullable}]
  until: {pods: 2, ready: 0}
