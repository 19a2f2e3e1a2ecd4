apiVersion: kubeflow.org/v1
kind: Notebook
metadata:
  annotations:
    kubeflow-resource-stopped: "2027-01-01T00:00:00Z"
  creationTimestamp: "2027-01-02T18:02:00Z"
  generation: 2
  managedFields:
  - apiVersion: kubeflow.org/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubeflow-resource-stopped': {}}}, 'f:spec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:02:26Z"
  - apiVersion: kubeflow.org/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:containerState': {}, 'f:readyReplicas': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:02:28Z"
  name: lab
  namespace: notebook
  resourceVersion: "292"
  uid: 483cf504-72e9-4187-8606-d240968093a2
spec:
  template:
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        image: web:2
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
  conditions: []
  containerState: {}
  readyReplicas: 0
