apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  creationTimestamp: "2027-01-02T18:05:58Z"
  generation: 1
  managedFields:
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:xgbReplicaSpecs': {.: {}, 'f:Master': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"xgboost"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}, 'f:Worker': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"xgboost"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:05:58Z"
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:completionTime': {}, 'f:conditions': {}, 'f:replicaStatuses': {.: {}, 'f:Master': {.: {}, 'f:active': {}}, 'f:Worker': {.: {}, 'f:active': {}, 'f:failed': {}}}, 'f:startTime': {}}}
    manager: training-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:07Z"
  name: train
  namespace: xgboostjob-failure
  resourceVersion: "432"
  uid: 0a23640c-cf8e-497a-917d-7c50b535c976
spec:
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
  completionTime: "2027-01-02T18:06:07Z"
  conditions:
  - lastTransitionTime: "2027-01-02T18:05:58Z"
    lastUpdateTime: "2027-01-02T18:05:58Z"
    message: XGBoostJob train is created.
    reason: XGBoostJobCreated
    status: "True"
    type: Created
  - lastTransitionTime: "2027-01-02T18:06:02Z"
    lastUpdateTime: "2027-01-02T18:06:02Z"
    message: XGBoostJob train is running.
    reason: XGBoostJobRunning
    status: "False"
    type: Running
  - lastTransitionTime: "2027-01-02T18:06:07Z"
    lastUpdateTime: "2027-01-02T18:06:07Z"
    message: XGBoostJob train is failed because 1 Worker replica(s) failed.
    reason: XGBoostJobFailed
    status: "True"
    type: Failed
  replicaStatuses:
    Master:
      active: 1
    Worker:
      active: 1
      failed: 1
  startTime: "2027-01-02T18:06:02Z"
