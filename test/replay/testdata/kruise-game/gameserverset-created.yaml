apiVersion: game.kruise.io/v1alpha1
kind: GameServerSet
metadata:
  creationTimestamp: "2027-01-02T17:52:19Z"
  generation: 1
  managedFields:
  - apiVersion: game.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:gameServerTemplate': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}, 'f:replicas': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:19Z"
  name: web
  namespace: gameserverset
  resourceVersion: "309"
  uid: 0d0fbdba-762b-4e66-875d-f98e40836590
spec:
  gameServerTemplate:
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        image: web:1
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
