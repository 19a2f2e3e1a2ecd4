apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  creationTimestamp: "2027-01-02T18:05:58Z"
  generation: 3
  managedFields:
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:runPolicy': {.: {}, 'f:suspend': {}}, 'f:xgbReplicaSpecs': {.: {}, 'f:Master': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"xgboost"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}, 'f:Worker': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"xgboost"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:06:14Z"
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:completionTime': {}, 'f:conditions': {}, 'f:replicaStatuses': {.: {}, 'f:Master': {.: {}, 'f:succeeded': {}}, 'f:Worker': {.: {}, 'f:succeeded': {}}}, 'f:startTime': {}}}
    manager: training-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:20Z"
  name: train
  namespace: xgboostjob
  resourceVersion: "598"
  uid: 0dcc8542-490e-43a7-b9f6-6797bd4f8e88
spec:
  runPolicy:
    suspend: false
  xgbReplicaSpecs:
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
            name: xgboost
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
            name: xgboost
            resources:
              requests:
                cpu: 250m
                memory: 128Mi
          volumes:
          - configMap:
              name: settings
            name: settings
status:
  completionTime: "2027-01-02T18:06:20Z"
  conditions:
  - lastTransitionTime: "2027-01-02T18:05:58Z"
    lastUpdateTime: "2027-01-02T18:05:58Z"
    message: XGBoostJob train is created.
    reason: XGBoostJobCreated
    status: "True"
    type: Created
  - lastTransitionTime: "2027-01-02T18:06:14Z"
    lastUpdateTime: "2027-01-02T18:06:14Z"
    message: XGBoostJob train is resumed.
    reason: XGBoostJobResumed
    status: "False"
    type: Suspended
  - lastTransitionTime: "2027-01-02T18:06:15Z"
    lastUpdateTime: "2027-01-02T18:06:15Z"
    message: XGBoostJob train is running.
    reason: XGBoostJobRunning
    status: "False"
    type: Running
  - lastTransitionTime: "2027-01-02T18:06:20Z"
    lastUpdateTime: "2027-01-02T18:06:20Z"
    message: XGBoostJob train is successfully completed.
    reason: XGBoostJobSucceeded
    status: "True"
    type: Succeeded
  replicaStatuses:
    Master:
      succeeded: 1
    Worker:
      succeeded: 2
  startTime: "2027-01-02T18:06:14Z"
