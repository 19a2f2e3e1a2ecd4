apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: shop
  generation: 1
spec:
  replicas: 2
  serviceName: db
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
      - name: postgres
        image: postgres:17
        envFrom:
        - secretRef: {name: db-login}
        resources:
          requests: {cpu: "1", memory: 2Gi}
status:
  observedGeneration: 1
  replicas: 2
  currentReplicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: v1
kind: Secret
metadata:
  name: db-login
  namespace: shop
stringData:
  POSTGRES_PASSWORD: example
