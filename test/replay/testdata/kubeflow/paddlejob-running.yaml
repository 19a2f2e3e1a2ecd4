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
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:replicaStatuses': {.: {}, 'f:Master': {.: {}, 'f:active': {}, 'f:selector': {}}, 'f:Worker': {.: {}, 'f:active': {}, 'f:selector': {}}}, 'f:startTime': {}}}
    manager: training-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:07Z"
  name: train
  namespace: paddlejob
  resourceVersion: "440"
  uid: 14bc6de6-e868-4e80-ae3e-725ebb785da0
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
  conditions:
  - lastTransitionTime: "2027-01-02T18:05:59Z"
    lastUpdateTime: "2027-01-02T18:05:59Z"
    message: PaddleJob train is created.
    reason: PaddleJobCreated
    status: "True"
    type: Created
  - lastTransitionTime: "2027-01-02T18:06:07Z"
    lastUpdateTime: "2027-01-02T18:06:07Z"
    message: PaddleJob train is running.
    reason: PaddleJobRunning
    status: "True"
    type: Running
  replicaStatuses:
    Master:
      active: 1
      selector: training.kubeflow.org/job-name=train,training.kubeflow.org/operator-name=paddlejob-controller,training.kubeflow.org/replica-type=master
    Worker:
      active: 2
      selector: training.kubeflow.org/job-name=train,training.kubeflow.org/operator-name=paddlejob-controller,training.kubeflow.org/replica-type=worker
  startTime: "2027-01-02T18:06:02Z"
