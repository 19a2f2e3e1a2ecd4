apiVersion: apps.kruise.io/v1beta1
kind: UnitedDeployment
metadata:
  creationTimestamp: "2027-01-02T17:16:31Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:statefulSetTemplate': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:selector': {.: {}, 'f:matchLabels': {.: {}, 'f:app': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}}}}, 'f:topology': {.: {}, 'f:subsets': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:31Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:currentRevision': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:subsetStatuses': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}, 'f:updatedRevision': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:16:33Z"
  name: web
  namespace: uniteddeployment-statefulset
  resourceVersion: "491"
  uid: 9368e6d7-da25-4e23-8b7b-66c8b170aa0d
spec:
  replicas: 4
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  template:
    statefulSetTemplate:
      metadata:
        creationTimestamp: null
        labels:
          app: web
      spec:
        selector:
          matchLabels:
            app: web
        serviceName: ""
        template:
          metadata:
            creationTimestamp: null
            labels:
              app: web
          spec:
            containers:
            - envFrom:
              - secretRef:
                  name: login
              image: web:1
              imagePullPolicy: Always
              name: main
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 30
            volumes:
            - configMap:
                defaultMode: 420
                name: settings
              name: settings
        updateStrategy: {}
  topology:
    scheduleStrategy: {}
    subsets:
    - name: a
      nodeSelectorTerm: {}
    - name: b
      nodeSelectorTerm: {}
  updateStrategy:
    manualUpdate: {}
    type: Manual
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:16:31Z"
    message: updated to revision web-77954dcd6d
    reason: UnitedDeploymentRevisionUpdated
    status: "True"
    type: UnitedDeploymentUpdated
  - lastTransitionTime: "2027-01-02T17:16:31Z"
    status: "True"
    type: SubsetProvisioned
  - lastTransitionTime: "2027-01-02T17:16:31Z"
    status: "True"
    type: SubsetUpdated
  currentRevision: web-77954dcd6d
  labelSelector: app=web
  observedGeneration: 1
  readyReplicas: 1
  replicas: 3
  subsetStatuses:
  - name: a
    readyReplicas: 1
    replicas: 2
  - name: b
    replicas: 2
  updatedReadyReplicas: 1
  updatedReplicas: 3
  updatedRevision: web-77954dcd6d
