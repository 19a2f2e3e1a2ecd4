# "make generate" writes this file from deploy/chart.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kinterpret
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: kinterpret
---
# The server reads only its files, so this account has no role and no token.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kinterpret
automountServiceAccountToken: false
---
apiVersion: v1
kind: Service
metadata:
  name: kinterpret
  labels:
    app.kubernetes.io/name: kinterpret
spec:
  selector:
    app.kubernetes.io/name: kinterpret
  ports:
    - {name: https, port: 443, targetPort: https}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kinterpret
  labels:
    app.kubernetes.io/name: kinterpret
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: kinterpret
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kinterpret
    spec:
      serviceAccountName: kinterpret
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: kinterpret
      containers:
        - name: kinterpret
          image: "kinterpret:latest"
          imagePullPolicy: IfNotPresent
          args:
            - serve
            - --listen=:9443
            - --tls-cert-file=/etc/kinterpret/tls/tls.crt
            - --tls-key-file=/etc/kinterpret/tls/tls.key
            - --filename=/etc/kinterpret/customizations
            - --shutdown-delay=5s
          env:
            - name: GOMEMLIMIT
              value: "800MiB"
          ports:
            - name: https
              containerPort: 9443
          readinessProbe:
            httpGet: {scheme: HTTPS, port: https, path: /readyz}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {scheme: HTTPS, port: https, path: /healthz}
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 250m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: tls, mountPath: /etc/kinterpret/tls, readOnly: true}
            - {name: customizations, mountPath: /etc/kinterpret/customizations, readOnly: true}
      volumes:
        - name: tls
          secret:
            secretName: "kinterpret-tls"
        - name: customizations
          configMap:
            name: kinterpret-customizations
