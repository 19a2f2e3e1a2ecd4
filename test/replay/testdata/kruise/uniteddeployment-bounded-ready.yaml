apiVersion: apps.kruise.io/v1beta1
kind: UnitedDeployment
metadata:
  creationTimestamp: "2027-01-02T17:16:31Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:cloneSetTemplate': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}}}}, 'f:topology': {.: {}, 'f:subsets': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:31Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:currentRevision': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:subsetStatuses': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}, 'f:updatedRevision': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:16:34Z"
  name: web
  namespace: uniteddeployment-bounded
  resourceVersion: "543"
  uid: 0726840e-bfa5-44a9-8935-294b6601d168
spec:
  replicas: 4
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  template:
    cloneSetTemplate:
      metadata:
        creationTimestamp: null
        labels:
          app: web
      spec:
        scaleStrategy:
          enablePVCReuse: false
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            creationTimestamp: null
            labels:
              app: web
          spec:
            containers:
            - image: web:1
              name: main
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
        updateStrategy: {}
  topology:
    scheduleStrategy: {}
    subsets:
    - maxReplicas: 2
      minReplicas: 2
      name: a
      nodeSelectorTerm: {}
    - minReplicas: 2
      name: b
      nodeSelectorTerm: {}
  updateStrategy:
    manualUpdate: {}
    type: Manual
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:16:31Z"
    message: updated to revision web-6778f5bb99
    reason: UnitedDeploymentRevisionUpdated
    status: "True"
    type: UnitedDeploymentUpdated
  - lastTransitionTime: "2027-01-02T17:16:31Z"
    status: "True"
    type: SubsetProvisioned
  - lastTransitionTime: "2027-01-02T17:16:31Z"
    status: "True"
    type: SubsetUpdated
  currentRevision: web-6778f5bb99
  labelSelector: app=web
  observedGeneration: 1
  readyReplicas: 4
  replicas: 4
  subsetStatuses:
  - name: a
    readyReplicas: 2
    replicas: 2
  - name: b
    readyReplicas: 2
    replicas: 2
  updatedReadyReplicas: 4
  updatedReplicas: 4
  updatedRevision: web-6778f5bb99
