# A stateless workload, which must still fail over.
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: stateless, namespace: ha}
spec:
  resourceSelectors:
  - {apiVersion: apps.kruise.io/v1beta1, kind: CloneSet}
  placement:
    clusterAffinity: {clusterNames: [m1, m2]}
    spreadConstraints:
    - {spreadByField: cluster, minGroups: 1, maxGroups: 1}
  propagateDeps: true
  failover:
    application:
      decisionConditions: {tolerationSeconds: 20}
      purgeMode: Directly
---
apiVersion: apps.kruise.io/v1beta1
kind: CloneSet
metadata: {name: web, namespace: ha}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "app:1"}]
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: more, namespace: div}
spec:
  resourceSelectors:
  - {apiVersion: cluster.ytsaurus.tech/v1, kind: RemoteDataNodes}
  - {apiVersion: kafka.strimzi.io/v1, kind: KafkaConnect}
  placement:
    clusterAffinity: {clusterNames: [m1, m2]}
    replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Weighted}
---
apiVersion: cluster.ytsaurus.tech/v1
kind: RemoteDataNodes
metadata: {name: data, namespace: div}
spec:
  coreImage: ytsaurus:1
  remoteClusterSpec: {name: remote}
  instanceCount: 6
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaConnect
metadata: {name: connect, namespace: div}
spec:
  replicas: 4
  bootstrapServers: kafka:9092
  groupId: connect
  configStorageTopic: configs
  statusStorageTopic: status
  offsetStorageTopic: offsets
---
# For the objects of new-after-switch.yaml.
apiVersion: v1
kind: Namespace
metadata: {name: agg}
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: all, namespace: agg}
spec:
  resourceSelectors:
  - {apiVersion: agones.dev/v1, kind: Fleet}
  - {apiVersion: serving.knative.dev/v1, kind: Service}
  - {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService}
  - {apiVersion: kubevirt.io/v1, kind: VirtualMachine}
  - {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector}
  placement:
    clusterAffinity: {clusterNames: [m1, m2]}
    replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}
