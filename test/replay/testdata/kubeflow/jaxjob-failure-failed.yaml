apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  creationTimestamp: "2027-01-02T18:05:58Z"
  generation: 1
  managedFields:
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:jaxReplicaSpecs': {.: {}, 'f:Worker': {.: {}, 'f:replicas': {}, 'f:restartPolicy': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"jax"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:05:58Z"
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:completionTime': {}, 'f:conditions': {}, 'f:replicaStatuses': {.: {}, 'f:Worker': {.: {}, 'f:active': {}, 'f:failed': {}, 'f:selector': {}}}, 'f:startTime': {}}}
    manager: training-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:06:06Z"
  name: train
  namespace: jaxjob-failure
  resourceVersion: "423"
  uid: fd6aa6ca-541c-4590-8123-8fdeb826c8ab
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
status:
  completionTime: "2027-01-02T18:06:06Z"
  conditions:
  - lastTransitionTime: "2027-01-02T18:05:58Z"
    lastUpdateTime: "2027-01-02T18:05:58Z"
    message: JAXJob train is created.
    reason: JAXJobCreated
    status: "True"
    type: Created
  - lastTransitionTime: "2027-01-02T18:06:02Z"
    lastUpdateTime: "2027-01-02T18:06:02Z"
    message: JAXJob jaxjob-failure/train is running.
    reason: JAXJobRunning
    status: "False"
    type: Running
  - lastTransitionTime: "2027-01-02T18:06:06Z"
    lastUpdateTime: "2027-01-02T18:06:06Z"
    message: JAXJob train is failed because 1 Worker replica(s) failed.
    reason: JAXJobFailed
    status: "True"
    type: Failed
  replicaStatuses:
    Worker:
      active: 2
      failed: 1
      selector: training.kubeflow.org/job-name=train,training.kubeflow.org/operator-name=jaxjob-controller,training.kubeflow.org/replica-type=worker
  startTime: "2027-01-02T18:06:00Z"
