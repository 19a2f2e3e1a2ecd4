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
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:replicaStatuses': {.: {}, 'f:Master': {}, 'f:Worker': {}}, 'f:startTime': {}}}
    manager: training-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:00Z"
  name: train
  namespace: xgboostjob
  resourceVersion: "318"
  uid: 0dcc8542-490e-43a7-b9f6-6797bd4f8e88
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
  conditions:
  - lastTransitionTime: "2027-01-02T18:05:58Z"
    lastUpdateTime: "2027-01-02T18:05:58Z"
    message: XGBoostJob train is created.
    reason: XGBoostJobCreated
    status: "True"
    type: Created
  replicaStatuses:
    Master: {}
    Worker: {}
  startTime: "2027-01-02T18:06:00Z"
