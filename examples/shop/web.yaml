# The storefront, halfway through a rollout. The statuses in this folder are
# what a member cluster would report.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  generation: 4
spec:
  replicas: 3
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: web
        image: registry.example.com/shop/web:1.8
        envFrom:
        - configMapRef: {name: web-settings}
        - secretRef: {name: db-login}
        resources:
          requests: {cpu: 200m, memory: 192Mi}
      - name: proxy
        image: registry.example.com/shop/proxy:2.1
        resources:
          requests: {cpu: 50m, memory: 64Mi}
status:
  observedGeneration: 4
  replicas: 3
  updatedReplicas: 2
  readyReplicas: 3
  availableReplicas: 3
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
spec:
  selector: {app: web}
  ports:
  - {port: 80, targetPort: 8080}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: web-settings
  namespace: shop
data:
  CURRENCY: EUR
