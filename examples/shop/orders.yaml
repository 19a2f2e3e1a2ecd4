# A custom kind: customization.yaml says what it means.
apiVersion: shop.example.com/v1
kind: WorkerPool
metadata:
  name: orders
  namespace: shop
spec:
  workers: 4
  # This Secret is left out of the folder, for "kinterpret deps" to find.
  queueSecret: queue-token
  template:
    spec:
      containers:
      - name: worker
        image: registry.example.com/shop/orders:3.0
        resources:
          requests: {cpu: 500m, memory: 512Mi}
status:
  readyWorkers: 4
