name: sparkapplication-driver
podSelector: spark-role=driver
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: app}
  spec:
    type: Scala
    mode: cluster
    image: "spark:4"
    sparkVersion: 4.0.1
    mainClass: org.example.Main
    mainApplicationFile: local:///app.jar
    sparkConf: {spark.kubernetes.driver.secretKeyRef.TOKEN: "token:k"}
    volumes: [{name: settings, configMap: {name: settings}}]
    driver:
      cores: 1
      memory: 512m
      serviceAccount: spark
      envFrom: [{secretRef: {name: login}}]
      volumeMounts: [{name: settings, mountPath: /settings}]
      sidecars: [{name: side, image: "side:1"}]
    executor: {instances: 2, cores: 1, memory: 512m}
steps:
- apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: spark}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token}}
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {"{.status.applicationState.state}": RUNNING}}
  hooks: {skip: {components: only a running driver makes executors}}
---
name: scheduledsparkapplication-driver
podSelector: spark-role=driver
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {name: nightly}
  spec:
    schedule: "@every 10s"
    concurrencyPolicy: Forbid
    template:
      type: Scala
      mode: cluster
      image: "spark:4"
      sparkVersion: 4.0.1
      mainClass: org.example.Main
      mainApplicationFile: local:///app.jar
      sparkConf: {spark.kubernetes.driver.secretKeyRef.TOKEN: "token:k"}
      volumes: [{name: settings, configMap: {name: settings}}]
      driver:
        cores: 1
        memory: 512m
        serviceAccount: spark
        envFrom: [{secretRef: {name: login}}]
        volumeMounts: [{name: settings, mountPath: /settings}]
        sidecars: [{name: side, image: "side:1"}]
      executor: {instances: 2, cores: 1, memory: 512m}
steps:
- apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: spark}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token}}
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, after: 10s, fields: {"{.status.lastRunName}": "*"}}
  hooks: {keepsPods: true}
