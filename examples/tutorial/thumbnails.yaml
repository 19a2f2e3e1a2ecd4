apiVersion: media.example.com/v1
kind: Renderer
metadata: {name: thumbnails, namespace: shop, generation: 4}
spec:
  workers: 6
  podTemplate:
    spec:
      containers:
      - name: render
        image: example.com/render:2
        resources:
          requests: {cpu: 500m, memory: 1Gi}
        envFrom:
        - secretRef: {name: bucket-login}
status:
  workers: 6
  observedGeneration: 4
  conditions:
  - {type: Ready, status: "True", reason: AllWorkersUp}
