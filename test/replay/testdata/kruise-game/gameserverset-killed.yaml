apiVersion: game.kruise.io/v1alpha1
kind: GameServerSet
metadata:
  annotations:
    game.kruise.io/reserve-ids: ""
  creationTimestamp: "2027-01-02T17:52:19Z"
  generation: 5
  managedFields:
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:gameServerTemplate': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}, 'f:updateStrategy': {.: {}, 'f:rollingUpdate': {.: {}, 'f:partition': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:50Z"
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:game.kruise.io/reserve-ids': {}}}, 'f:spec': {'f:gameServerTemplate': {'f:metadata': {.: {}, 'f:creationTimestamp': {}}}, 'f:replicas': {}, 'f:scaleStrategy': {}}}
    manager: kruise-game-manager
    operation: Update
    time: "2027-01-02T17:52:58Z"
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:currentReplicas': {}, 'f:labelSelector': {}, 'f:maintainingReplicas': {}, 'f:observedGeneration': {}, 'f:preDeleteReplicas': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}, 'f:waitToBeDeletedReplicas': {}}}
    manager: kruise-game-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:59Z"
  name: web
  namespace: gameserverset
  resourceVersion: "607"
  uid: 0d0fbdba-762b-4e66-875d-f98e40836590
spec:
  gameServerTemplate:
    metadata:
      creationTimestamp: null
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
  replicas: 2
  scaleStrategy: {}
  updateStrategy:
    rollingUpdate:
      partition: 0
status:
  availableReplicas: 2
  currentReplicas: 2
  labelSelector: game.kruise.io/owner-gss=web
  maintainingReplicas: 0
  observedGeneration: 5
  preDeleteReplicas: 0
  readyReplicas: 2
  replicas: 2
  updatedReadyReplicas: 2
  updatedReplicas: 2
  waitToBeDeletedReplicas: 0
