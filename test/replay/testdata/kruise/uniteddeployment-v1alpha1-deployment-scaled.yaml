apiVersion: apps.kruise.io/v1alpha1
kind: UnitedDeployment
metadata:
  creationTimestamp: "2027-01-02T17:16:31Z"
  generation: 3
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:deploymentTemplate': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:selector': {.: {}, 'f:matchLabels': {.: {}, 'f:app': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}}}}, 'f:topology': {.: {}, 'f:subsets': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:48Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:currentRevision': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:subsetStatuses': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}, 'f:updatedRevision': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:16:49Z"
  name: web
  namespace: uniteddeployment-v1alpha1-deployment
  resourceVersion: "812"
  uid: 858ca7de-e433-49ae-adf8-e6adaf252ee0
spec:
  replicas: 6
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  template:
    deploymentTemplate:
      metadata:
        creationTimestamp: null
        labels:
          app: web
      spec:
        selector:
          matchLabels:
            app: web
        strategy: {}
        template:
          metadata:
            creationTimestamp: null
            labels:
              app: web
          spec:
            containers:
            - image: web:2
              name: main
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
  topology:
    scheduleStrategy: {}
    subsets:
    - name: a
      nodeSelectorTerm: {}
      replicas: 1
    - name: b
      nodeSelectorTerm: {}
  updateStrategy:
    manualUpdate: {}
    type: Manual
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:16:32Z"
    status: "True"
    type: SubsetProvisioned
  - lastTransitionTime: "2027-01-02T17:16:32Z"
    status: "True"
    type: SubsetUpdated
  - lastTransitionTime: "2027-01-02T17:16:40Z"
    message: updated to revision web-5dff776b7d
    reason: UnitedDeploymentRevisionUpdated
    status: "True"
    type: UnitedDeploymentUpdated
  currentRevision: web-5dff776b7d
  labelSelector: app=web
  observedGeneration: 3
  readyReplicas: 6
  replicas: 6
  subsetReplicas:
    a: 1
    b: 5
  subsetStatuses:
  - name: a
    readyReplicas: 1
    replicas: 1
  - name: b
    readyReplicas: 5
    replicas: 5
  updateStatus:
    currentPartitions:
      a: 0
      b: 0
    updatedRevision: web-5dff776b7d
  updatedReadyReplicas: 6
  updatedReplicas: 6
