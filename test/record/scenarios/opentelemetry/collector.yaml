name: collector-life
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    replicas: 3
    image: "col:1"
    resources: {requests: {cpu: 200m, memory: 256Mi}}
    envFrom: [{secretRef: {name: login}}]
    podDisruptionBudget: {minAvailable: 2}
    deploymentUpdateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- name: starting
  action: 3 pods are starting
  state: Progressing
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  until: {pods: 3, ready: 0, fields: {"{.status.scale.statusReplicas}": 0/3}}
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.scale.statusReplicas}": 3/3}}
  hooks: {keepsPods: true}
- name: crashing
  action: all crash-loop
  state: Degraded
  lifecycle: Running
  kubelet: [{are: crashing}]
  until: {pods: 3, ready: 0, fields: {"{.status.scale.statusReplicas}": 0/3}}
- name: repaired
  action: good again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.scale.statusReplicas}": 3/3}}
- name: unpullable
  action: the new image cannot be pulled; old pods serve
  state: Degraded
  lifecycle: Running
  set: {/spec/image: "col:none"}
  kubelet: [{image: "col:none", are: unpullable}, {are: ready}]
  until: {pods: 4, ready: 3, fields: {"{.status.scale.statusReplicas}": 3/4}}
- name: scaled
  action: ReviseReplica 5; 5 ready
  state: Healthy
  lifecycle: Running
  set: {/spec/image: "col:1", /spec/replicas: 5}
  until: {pods: 5, ready: 5, fields: {"{.status.scale.statusReplicas}": 5/5}}
- name: unmanaged
  action: Suspend applied, then scaled to 2; 5 pods run on
  state: Suspended
  lifecycle: Suspended
  set: {/spec/managementState: unmanaged, /spec/replicas: 2}
  until: {pods: 5, after: 5s}
- name: resumed
  action: resumed; 2 ready
  state: Healthy
  lifecycle: Running
  set: {/spec/managementState: managed}
  until: {pods: 2, ready: 2, fields: {"{.status.scale.statusReplicas}": 2/2}}
- name: zero
  action: ReviseReplica 0
  state: Healthy
  lifecycle: Running
  set: {/spec/replicas: 0}
  until: {pods: 0, fields: {"{.status.scale.statusReplicas}": 0/0}}
---
name: collector-refused
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    replicas: 3
    image: "col:1"
    resources: {requests: {cpu: 200m, memory: 256Mi}}
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.scale.statusReplicas}": 3/3}}
- name: refused
  action: mounts a volume that does not exist, so the API server refuses its Deployment; old pods serve
  state: Degraded
  lifecycle: Running
  set: {/spec/volumeMounts: [{name: nope, mountPath: /x}]}
  until: {pods: 3, ready: 3, after: 10s}
---
name: collector-autoscaled
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    replicas: 2
    autoscaler: {maxReplicas: 6}
    resources: {requests: {cpu: 200m}}
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {"{.status.scale.statusReplicas}": 2/2}}
  hooks: {keepsPods: true, fixedSize: true} # Once it exists, the count is its autoscaler's.
- name: scaled
  action: its autoscaler scaled it to 4
  state: Healthy
  lifecycle: Running
  kubectl: [[scale, opentelemetrycollector/otel, --replicas=4]]
  until: {pods: 4, ready: 4, fields: {"{.status.scale.statusReplicas}": 4/4}}
---
name: collector-floor
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    autoscaler: {minReplicas: 3, maxReplicas: 6}
    resources: {requests: {cpu: 200m}}
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.scale.statusReplicas}": 3/3}}
  hooks: {keepsPods: true, fixedSize: true} # Once it exists, the count is its autoscaler's.
---
name: collector-daemonset
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    mode: daemonset
    resources: {requests: {cpu: 100m}}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0, node-1]}]}]
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- name: starting
  action: a pod on each of 2 nodes is starting
  state: Progressing
  lifecycle: Running
  until: {pods: 2, ready: 0, fields: {"{.status.scale.statusReplicas}": 0/2}}
- name: ready
  action: 2 ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {"{.status.scale.statusReplicas}": 2/2}}
  hooks:
    keepsPods: true
    skip: {replicas: the nodes decide the count, divide: each part is a whole copy}
---
name: collector-daemonset-no-node
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    mode: daemonset
    nodeSelector: {pool: none}
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- name: settled
  action: no node matches, so there is nothing to run
  state: Healthy
  lifecycle: Running
  hidden: true
  until: {pods: 0, fields: {"{.status.scale.statusReplicas}": 0/0}}
---
name: collector-sidecar
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    mode: sidecar
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- name: ready
  action: a sidecar definition
  state: Healthy
  lifecycle: Running
  until: {fields: {"{.status.version}": "*"}}
  hooks: {}
---
name: collector-statefulset
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    mode: statefulset
    replicas: 2
    image: "col:1"
    resources: {limits: {cpu: "1", memory: 1Gi}}
    serviceAccount: collector
    additionalContainers: [{name: side, image: "side:1", resources: {requests: {cpu: 50m}}}]
    configmaps: [{name: extra, mountpath: /x}]
    env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: token, key: k}}}]
    volumes: [{name: keys, secret: {secretName: keys}}]
    targetAllocator:
      enabled: true
      image: "ta:1"
      resources: {requests: {cpu: 100m}}
      env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: allocator, key: k}}}]
    config:
      receivers: {prometheus: {config: {scrape_configs: [{job_name: web, static_configs: [{targets: ["web:80"]}]}]}}}
      exporters: {debug: {}}
      service: {pipelines: {metrics: {receivers: [prometheus], exporters: [debug]}}}
steps:
- name: ready
  action: 2 collectors and a target allocator; ready
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: collector}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: extra}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token}}
  - {apiVersion: v1, kind: Secret, metadata: {name: keys}}
  - {apiVersion: v1, kind: Secret, metadata: {name: allocator}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.scale.statusReplicas}": 2/2}}
  hooks: {keepsPods: true}
- name: allocator-crashing
  action: the target allocator crash-loops
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{name: targetallocator, are: crashing}, {are: ready}]
  until: {pods: 3, ready: 2}
---
# Its zero values are those that the operator drops when it writes the whole object.
name: collector-telemetry
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    replicas: 3
    ports: [{name: extra, port: 9000}]
    hostNetwork: false
    tolerations: []
    nodeSelector: {}
    targetAllocator: {enabled: false}
    observability: {metrics: {enableMetrics: false}}
    additionalContainers: [{name: side, image: "side:1"}]
    volumes: [{name: scratch, emptyDir: {}}]
    volumeMounts: [{name: scratch, mountPath: /scratch, readOnly: false}]
    resources: {requests: {cpu: 0.5}}
    config:
      receivers: {otlp: {protocols: {grpc: {}, http: {}}}}
      exporters: {debug: {}}
      extensions: {health_check: {}}
      service:
        extensions: [health_check]
        telemetry: {logs: {level: debug}, metrics: {level: detailed}}
        pipelines: {traces: {receivers: [otlp], exporters: [debug]}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.scale.statusReplicas}": 3/3}}
  hooks: {keepsPods: true}
---
name: collector-alpha
podSelector: app.kubernetes.io/managed-by=opentelemetry-operator
object:
  apiVersion: opentelemetry.io/v1alpha1
  kind: OpenTelemetryCollector
  metadata: {name: otel}
  spec:
    replicas: 3
    resources: {requests: {cpu: 200m}}
    config: |
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {debug: {}}
      service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {"{.status.scale.statusReplicas}": 3/3}}
  hooks: {keepsPods: true}
