apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  creationTimestamp: "2027-01-02T18:05:58Z"
  generation: 3
  managedFields:
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:jaxReplicaSpecs': {.: {}, 'f:Worker': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"jax"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}, 'f:runPolicy': {.: {}, 'f:suspend': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:06:15Z"
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:replicaStatuses': {.: {}, 'f:Worker': {.: {}, 'f:active': {}, 'f:selector': {}}}, 'f:startTime': {}}}
    manager: training-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:16Z"
  name: train
  namespace: jaxjob
  resourceVersion: "566"
  uid: 4a921b28-555b-4a84-b7eb-1310caa4b79a
spec:
  jaxReplicaSpecs:
    Worker:
      replicas: 3
      restartPolicy: Never
      template:
        spec:
          containers:
          - envFrom:
            - secretRef:
                name: login
            image: train:1
            name: jax
            resources:
              requests:
                cpu: 250m
                memory: 128Mi
          volumes:
          - configMap:
              name: settings
            name: settings
  runPolicy:
    suspend: false
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:05:58Z"
    lastUpdateTime: "2027-01-02T18:05:58Z"
    message: JAXJob train is created.
    reason: JAXJobCreated
    status: "True"
    type: Created
  - lastTransitionTime: "2027-01-02T18:06:15Z"
    lastUpdateTime: "2027-01-02T18:06:15Z"
    message: JAXJob train is resumed.
    reason: JAXJobResumed
    status: "False"
    type: Suspended
  - lastTransitionTime: "2027-01-02T18:06:16Z"
    lastUpdateTime: "2027-01-02T18:06:16Z"
    message: JAXJob jaxjob/train is running.
    reason: JAXJobRunning
    status: "True"
    type: Running
  replicaStatuses:
    Worker:
      active: 3
      selector: training.kubeflow.org/job-name=train,training.kubeflow.org/operator-name=jaxjob-controller,training.kubeflow.org/replica-type=worker
  startTime: "2027-01-02T18:06:15Z"
