apiVersion: ray.io/v1
kind: RayCluster
metadata:
  creationTimestamp: "2027-01-02T18:18:58Z"
  generation: 1
  managedFields:
  - apiVersion: ray.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:headGroupSpec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}, 'f:workerGroupSpecs': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:18:58Z"
  - apiVersion: ray.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableWorkerReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"HeadPodReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RayClusterProvisioned"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RayClusterSuspended"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RayClusterSuspending"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:desiredCPU': {}, 'f:desiredGPU': {}, 'f:desiredMemory': {}, 'f:desiredTPU': {}, 'f:desiredWorkerReplicas': {}, 'f:endpoints': {.: {}, 'f:client': {}, 'f:dashboard': {}, 'f:gcs-server': {}, 'f:metrics': {}, 'f:serve': {}}, 'f:head': {.: {}, 'f:podIP': {}, 'f:podName': {}, 'f:serviceIP': {}, 'f:serviceName': {}}, 'f:lastUpdateTime': {}, 'f:maxWorkerReplicas': {}, 'f:minWorkerReplicas': {}, 'f:observedGeneration': {}, 'f:readyWorkerReplicas': {}, 'f:state': {}, 'f:stateTransitionTimes': {.: {}, 'f:ready': {}}}}
    manager: kuberay-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:19:03Z"
  name: rc
  namespace: raycluster-groups
  resourceVersion: "287"
  uid: 1c75a484-aff5-44cf-86d5-5d01f6728c0f
spec:
  headGroupSpec:
    template:
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: login
          image: web:1
          name: main
          resources:
            requests:
              cpu: 1
              memory: 1Gi
        volumes:
        - configMap:
            name: settings
          name: settings
  workerGroupSpecs:
  - groupName: workers
    maxReplicas: 3
    minReplicas: 3
    numOfHosts: 1
    priority: 0
    replicas: 3
    template:
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: login
          image: web:1
          name: main
          resources:
            requests:
              cpu: 1
              memory: 1Gi
        volumes:
        - configMap:
            name: settings
          name: settings
status:
  availableWorkerReplicas: 3
  conditions:
  - lastTransitionTime: "2027-01-02T18:19:02Z"
    message: ""
    reason: HeadPodRunningAndReady
    status: "True"
    type: HeadPodReady
  - lastTransitionTime: "2027-01-02T18:19:03Z"
    message: All Ray Pods are ready for the first time
    reason: AllPodRunningAndReadyFirstTime
    status: "True"
    type: RayClusterProvisioned
  - lastTransitionTime: "2027-01-02T18:19:02Z"
    message: ""
    reason: RayClusterSuspended
    status: "False"
    type: RayClusterSuspended
  - lastTransitionTime: "2027-01-02T18:19:02Z"
    message: ""
    reason: RayClusterSuspending
    status: "False"
    type: RayClusterSuspending
  desiredCPU: "4"
  desiredGPU: "0"
  desiredMemory: 4Gi
  desiredTPU: "0"
  desiredWorkerReplicas: 3
  endpoints:
    client: "10001"
    dashboard: "8265"
    gcs-server: "6379"
    metrics: "8080"
    serve: "8000"
  head:
    podIP: 127.0.0.1
    podName: rc-head-zcvtc
    serviceIP: 127.0.0.1
    serviceName: rc-head-svc
  lastUpdateTime: "2027-01-02T18:19:03Z"
  maxWorkerReplicas: 3
  minWorkerReplicas: 3
  observedGeneration: 1
  readyWorkerReplicas: 3
  state: ready
  stateTransitionTimes:
    ready: "2027-01-02T18:19:03Z"
