name: tfjob
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata: {name: train}
  spec:
    tfReplicaSpecs:
      PS:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - {name: tensorflow, image: "train:1", resources: {requests: {cpu: 1, memory: 1Gi}}}
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - {name: tensorflow, image: "train:1", resources: {limits: {cpu: 2, memory: 512Mi}}}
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
- name: resumed
  action: 'suspend: false; all pods run again'
  state: Healthy
  lifecycle: Running
  set: {/spec/runPolicy/suspend: false}
  until: {pods: 3, ready: 3}
- name: one-worker-done
  action: the second worker succeeded
  state: Healthy
  lifecycle: Running
  kubelet: [{name: worker-1, are: succeeded}]
  until: {pods: 2, ready: 2}
- name: succeeded
  action: both workers succeeded; the parameter server is left running
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{name: worker, are: succeeded}]
  until: {fields: {'{.status.conditions[?(@.type=="Succeeded")].status}': "True"}}
---
name: tfjob-chief
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata: {name: train}
  spec:
    runPolicy: {cleanPodPolicy: Running}
    tfReplicaSpecs:
      Chief:
        restartPolicy: Never
        template:
          spec:
            containers:
            - {name: tensorflow, image: "train:1", resources: {requests: {cpu: 1, memory: 1Gi}}}
      Evaluator:
        restartPolicy: Never
        template:
          spec:
            containers:
            - {name: tensorflow, image: "train:1", resources: {requests: {cpu: 1, memory: 1Gi}}}
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - {name: tensorflow, image: "train:1", resources: {limits: {cpu: 2, memory: 512Mi}}}
steps:
- name: running
  action: a chief, an evaluator and two workers run
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4}
- name: failed
  action: a worker failed
  state: Degraded
  lifecycle: Failed
  kubelet: [{name: worker-1, are: failed}]
  until: {pods: 0}
