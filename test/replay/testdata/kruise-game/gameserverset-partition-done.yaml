apiVersion: game.kruise.io/v1alpha1
kind: GameServerSet
metadata:
  creationTimestamp: "2027-01-02T17:52:19Z"
  generation: 2
  managedFields:
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:gameServerTemplate': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}, 'f:replicas': {}, 'f:updateStrategy': {.: {}, 'f:rollingUpdate': {.: {}, 'f:partition': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:31Z"
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:currentReplicas': {}, 'f:labelSelector': {}, 'f:maintainingReplicas': {}, 'f:observedGeneration': {}, 'f:preDeleteReplicas': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}, 'f:waitToBeDeletedReplicas': {}}}
    manager: kruise-game-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:37Z"
  name: web
  namespace: gameserverset
  resourceVersion: "475"
  uid: 0d0fbdba-762b-4e66-875d-f98e40836590
spec:
  gameServerTemplate:
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        image: web:2
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
      volumes:
      - configMap:
          name: settings
        name: settings
  replicas: 3
  updateStrategy:
    rollingUpdate:
      partition: 2
status:
  availableReplicas: 3
  currentReplicas: 3
  labelSelector: game.kruise.io/owner-gss=web
  maintainingReplicas: 0
  observedGeneration: 2
  preDeleteReplicas: 0
  readyReplicas: 3
  replicas: 3
  updatedReadyReplicas: 1
  updatedReplicas: 1
  waitToBeDeletedReplicas: 0
