name: paddlejob
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v1
  kind: PaddleJob
  metadata: {name: train}
  spec:
    paddleReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - name: paddle
              image: "train:1"
              resources: {requests: {cpu: 250m, memory: 128Mi}}
              envFrom: [{secretRef: {name: login}}]
            volumes: [{name: settings, configMap: {name: settings}}]
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - name: paddle
              image: "train:1"
              resources: {requests: {cpu: 250m, memory: 128Mi}}
              envFrom: [{secretRef: {name: login}}]
            volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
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
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Running")].status}': "True"}}
  hooks: {}
- name: suspended
  action: runPolicy.suspend
  state: Suspended
  lifecycle: Suspended
  set: {/spec/runPolicy/suspend: true}
  until: {pods: 0, ready: 0}
- name: resumed
  action: resumed, and all pods run
  state: Healthy
  lifecycle: Running
  set: {/spec/runPolicy/suspend: false}
  until: {pods: 3, ready: 3}
- name: succeeded
  action: all pods have succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.conditions[?(@.type=="Succeeded")].status}': "True"}}
---
name: paddlejob-failure
podSelector: training.kubeflow.org/job-name=train
object:
  apiVersion: kubeflow.org/v1
  kind: PaddleJob
  metadata: {name: train}
  spec:
    paddleReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - name: paddle
              image: "train:1"
              resources: {requests: {cpu: 250m, memory: 128Mi}}
              envFrom: [{secretRef: {name: login}}]
            volumes: [{name: settings, configMap: {name: settings}}]
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - name: paddle
              image: "train:1"
              resources: {requests: {cpu: 250m, memory: 128Mi}}
              envFrom: [{secretRef: {name: login}}]
            volumes: [{name: settings, configMap: {name: settings}}]
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3}
- name: failed
  action: a worker has failed
  state: Degraded
  lifecycle: Failed
  kubelet: [{name: worker-1, are: failed}]
  until: {fields: {'{.status.conditions[?(@.type=="Failed")].status}': "True"}}
