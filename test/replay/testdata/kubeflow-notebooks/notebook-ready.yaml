apiVersion: kubeflow.org/v1
kind: Notebook
metadata:
  creationTimestamp: "2027-01-02T18:02:00Z"
  generation: 1
  managedFields:
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:02:00Z"
  - apiVersion: kubeflow.org/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:containerState': {.: {}, 'f:running': {.: {}, 'f:startedAt': {}}}, 'f:readyReplicas': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:02:06Z"
  name: lab
  namespace: notebook
  resourceVersion: "249"
  uid: 483cf504-72e9-4187-8606-d240968093a2
spec:
  template:
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        image: web:1
        name: lab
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
  - lastProbeTime: "2027-01-02T18:02:06Z"
    lastTransitionTime: "2027-01-02T18:02:01Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: "2027-01-02T18:02:06Z"
    lastTransitionTime: "2027-01-02T18:02:06Z"
    status: "True"
    type: Initialized
  - lastProbeTime: "2027-01-02T18:02:06Z"
    lastTransitionTime: "2027-01-02T18:02:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: "2027-01-02T18:02:06Z"
    lastTransitionTime: "2027-01-02T18:02:06Z"
    status: "True"
    type: Ready
  containerState:
    running:
      startedAt: "2027-01-02T18:02:06Z"
  readyReplicas: 1
