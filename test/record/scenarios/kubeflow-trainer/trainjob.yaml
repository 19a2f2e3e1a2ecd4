name: trainjob-life
podSelector: jobset.sigs.k8s.io/jobset-name=tj
object:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: tj}
  spec:
    runtimeRef: {kind: TrainingRuntime, name: torch}
    trainer: {image: "train:1", numNodes: 3, resourcesPerNode: {requests: {cpu: 2, memory: 1Gi}}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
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
  response: true
- name: starting
  action: 3 pods are starting
  state: Progressing
  lifecycle: Running
  until: {pods: 3, ready: 0, fields: {"{.status.jobsStatus[*].active}": "1"}}
- name: running
  action: 3 pods run
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.jobsStatus[*].ready}": "1"}}
  hooks: {fixedSize: true}
- name: one-crashing
  action: 1 of 3 crash-loops
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{limit: 1, are: crashing}, {are: ready}]
  until: {pods: 3, ready: 2, fields: {"{.status.jobsStatus[*].ready}": "0"}}
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.jobsStatus[*].ready}": "1"}}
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
  until: {pods: 0, fields: {'{.status.conditions[?(@.type=="Suspended")].status}': "True"}}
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
  until: {pods: 3, ready: 3, fields: {"{.status.jobsStatus[*].ready}": "1"}}
- name: complete
  action: all pods succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0, fields: {'{.status.conditions[?(@.type=="Complete")].status}': "True"}}
- name: complete-suspended
  action: Suspend applied after it completed
  state: Healthy
  lifecycle: Succeeded
  set: {/spec/suspend: true}
  until: {pods: 0, after: 5s}
---
name: trainjob-deadline
podSelector: jobset.sigs.k8s.io/jobset-name=tj
object:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: tj}
  spec:
    runtimeRef: {kind: TrainingRuntime, name: torch}
    activeDeadlineSeconds: 15
    trainer: {numNodes: 2}
steps:
- name: exceeded
  action: activeDeadlineSeconds passed
  state: Degraded
  lifecycle: Failed
  apply:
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
  until: {pods: 0, fields: {'{.status.conditions[?(@.type=="Failed")].status}': "True"}}
---
name: trainjob-initializer
podSelector: jobset.sigs.k8s.io/jobset-name=tj,jobset.sigs.k8s.io/replicatedjob-name!=dataset-initializer
object:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: tj}
  spec:
    runtimeRef: {kind: TrainingRuntime, name: torch}
    initializer: {dataset: {storageUri: "hf://a/b", secretRef: {name: data}}}
    trainer:
      numNodes: 2
      resourcesPerNode: {requests: {cpu: "3", memory: 2Gi}}
      env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: token, key: k}}}]
    runtimePatches:
    - manager: example.com/me
      trainingRuntimeSpec:
        template:
          spec:
            replicatedJobs:
            - name: node
              template:
                spec:
                  template:
                    spec:
                      serviceAccountName: trainer
                      imagePullSecrets: [{name: pull}]
                      tolerations: [{key: gpu, operator: Exists}]
                      volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: running
  action: initializer done; 2 nodes run
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: trainer}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - {apiVersion: v1, kind: Secret, metadata: {name: data}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token}}
  - {apiVersion: v1, kind: Secret, metadata: {name: pull}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainingRuntime
    metadata: {name: torch}
    spec:
      mlPolicy: {numNodes: 1, torch: {}}
      template:
        spec:
          replicatedJobs:
          - name: dataset-initializer
            template:
              metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: dataset-initializer}}
              spec:
                template:
                  spec:
                    containers: [{name: dataset-initializer, image: "dataset:1", volumeMounts: [{name: initializer, mountPath: /workspace}]}]
                    volumes: [{name: initializer, emptyDir: {}}]
          - name: node
            dependsOn: [{name: dataset-initializer, status: Complete}]
            template:
              metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}
              spec: {template: {spec: {containers: [{name: node, image: "torch:1", envFrom: [{secretRef: {name: login}}]}]}}}
  kubelet: [{name: initializer, are: succeeded}, {are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.jobsStatus[?(@.name=="node")].ready}': "1"}}
  hooks: {fixedSize: true}
---
name: trainjob-mpi
podSelector: jobset.sigs.k8s.io/jobset-name=tj
object:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: tj}
  spec:
    runtimeRef: {name: mpi}
    trainer: {image: "train:1", numNodes: 3, resourcesPerNode: {requests: {cpu: 2, memory: 1Gi}}}
steps:
- apply:
  - apiVersion: trainer.kubeflow.org/v1alpha1
    kind: ClusterTrainingRuntime
    metadata: {name: mpi}
    spec:
      mlPolicy: {numNodes: 1, mpi: {numProcPerNode: 1, mpiImplementation: OpenMPI, sshAuthMountPath: /root/.ssh, runLauncherAsNode: true}}
      template:
        spec:
          successPolicy: {operator: All, targetReplicatedJobs: [launcher]}
          replicatedJobs:
          - name: launcher
            template:
              metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}
              spec: {template: {spec: {containers: [{name: node, image: "mpi:1"}]}}}
          - name: node
            template:
              spec: {template: {spec: {containers: [{name: node, image: "mpi:1"}]}}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.jobsStatus[*].ready}": 1 1}}
  hooks: {fixedSize: true, given: [ClusterTrainingRuntime]}
