apiVersion: game.kruise.io/v1alpha1
kind: GameServerSet
metadata:
  annotations:
    game.kruise.io/reserve-ids: "1"
  creationTimestamp: "2027-01-02T17:52:19Z"
  generation: 1
  managedFields:
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:gameServerTemplate': {.: {}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:replicas': {}, 'f:reserveGameServerIds': {}, 'f:scaleStrategy': {.: {}, 'f:scaleDownStrategyType': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:19Z"
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:game.kruise.io/reserve-ids': {}}}}
    manager: kruise-game-manager
    operation: Update
    time: "2027-01-02T17:52:20Z"
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:currentReplicas': {}, 'f:labelSelector': {}, 'f:maintainingReplicas': {}, 'f:observedGeneration': {}, 'f:preDeleteReplicas': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}, 'f:waitToBeDeletedReplicas': {}}}
    manager: kruise-game-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:23Z"
  name: web
  namespace: gameserverset-reserving
  resourceVersion: "420"
  uid: 1b1b86d7-86cc-4520-9150-80666946c28f
spec:
  gameServerTemplate:
    spec:
      containers:
      - image: web:1
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
  replicas: 3
  reserveGameServerIds:
  - 1
  scaleStrategy:
    scaleDownStrategyType: ReserveIds
status:
  availableReplicas: 3
  currentReplicas: 3
  labelSelector: game.kruise.io/owner-gss=web
  maintainingReplicas: 0
  observedGeneration: 1
  preDeleteReplicas: 0
  readyReplicas: 3
  replicas: 3
  updatedReadyReplicas: 3
  updatedReplicas: 3
  waitToBeDeletedReplicas: 0
