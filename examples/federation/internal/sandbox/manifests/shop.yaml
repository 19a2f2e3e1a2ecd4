apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {federation.example.com/application: shop}
  annotations: {federation.example.com/weights: "east=2,west=1"}
---
apiVersion: v1
kind: Secret
metadata:
  namespace: shop
  name: database
  labels: {federation.example.com/application: shop}
stringData: {password: example}
---
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: shop
  name: catalog
  labels: {federation.example.com/application: shop}
data: {currency: EUR}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: shop
  name: web
  labels: {federation.example.com/application: shop, canary: "true"}
spec:
  replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: web, image: example.com/web, envFrom: [{secretRef: {name: database}}]}
---
apiVersion: v1
kind: Service
metadata:
  namespace: shop
  name: web
  labels: {federation.example.com/application: shop}
spec:
  type: LoadBalancer
  selector: {app: web}
  ports: [{port: 80}]
---
apiVersion: apps.example.com/v1
kind: CloneSet
metadata:
  namespace: shop
  name: cart
  labels: {federation.example.com/application: shop}
spec:
  replicas: 3
  template:
    spec:
      containers:
      - {name: cart, image: example.com/cart, envFrom: [{secretRef: {name: database}}]}
---
apiVersion: batch/v1
kind: Job
metadata:
  namespace: shop
  name: import
  labels: {federation.example.com/application: shop}
spec:
  completions: 5
  parallelism: 3
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: import, image: example.com/import, envFrom: [{configMapRef: {name: catalog}}]}
