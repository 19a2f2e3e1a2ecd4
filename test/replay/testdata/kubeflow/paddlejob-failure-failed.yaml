apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  creationTimestamp: "2027-01-02T18:05:58Z"
  generation: 1
  managedFields:
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:paddleReplicaSpecs': {.: {}, 'f:Master': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"paddle"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}, 'f:Worker': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"paddle"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:05:58Z"
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:completionTime': {}, 'f:conditions': {}, 'f:replicaStatuses': {.: {}, 'f:Master': {.: {}, 'f:active': {}, 'f:selector': {}}, 'f:Worker': {.: {}, 'f:active': {}, 'f:failed': {}, 'f:selector': {}}}, 'f:startTime': {}}}
    manager: training-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:05Z"
  name: train
  namespace: paddlejob-failure
  resourceVersion: "415"
  uid: 9e79a195-c52a-4a04-b579-0d57113f55c5
spec:
  paddleReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - envFrom:
            - secretRef:
                name: login
            image: train:1
            name: paddle
            resources:
              requests:
                cpu: 250m
                memory: 128Mi
          volumes:
          - configMap:
              name: settings
            name: settings
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - envFrom:
            - secretRef:
                name: login
            image: train:1
            name: paddle
            resources:
              requests:
                cpu: 250m
                memory: 128Mi
          volumes:
          - configMap:
              name: settings
            name: settings
status:
  completionTime: "2027-01-02T18:06:05Z"
  conditions:
  - lastTransitionTime: "2027-01-02T18:05:59Z"
    lastUpdateTime: "2027-01-02T18:05:59Z"
    message: PaddleJob train is created.
    reason: PaddleJobCreated
    status: "True"
    type: Created
  - lastTransitionTime: "2027-01-02T18:06:01Z"
    lastUpdateTime: "2027-01-02T18:06:01Z"
    message: PaddleJob train is running.
    reason: PaddleJobRunning
    status: "False"
    type: Running
  - lastTransitionTime: "2027-01-02T18:06:05Z"
    lastUpdateTime: "2027-01-02T18:06:05Z"
    message: PaddleJob train is failed because 1 Worker replica(s) failed.
    reason: PaddleJobFailed
    status: "True"
    type: Failed
  replicaStatuses:
    Master:
      active: 1
      selector: training.kubeflow.org/job-name=train,training.kubeflow.org/operator-name=paddlejob-controller,training.kubeflow.org/replica-type=master
    Worker:
      active: 1
      failed: 1
      selector: training.kubeflow.org/job-name=train,training.kubeflow.org/operator-name=paddlejob-controller,training.kubeflow.org/replica-type=worker
  startTime: "2027-01-02T18:06:01Z"
