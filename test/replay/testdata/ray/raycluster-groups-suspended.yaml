apiVersion: ray.io/v1
kind: RayCluster
metadata:
  creationTimestamp: "2027-01-02T18:18:58Z"
  generation: 2
  managedFields:
  - apiVersion: ray.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:headGroupSpec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}, 'f:suspend': {}, 'f:workerGroupSpecs': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:19:06Z"
  - apiVersion: ray.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"HeadPodReady"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RayClusterProvisioned"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RayClusterSuspended"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RayClusterSuspending"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:desiredCPU': {}, 'f:desiredGPU': {}, 'f:desiredMemory': {}, 'f:desiredTPU': {}, 'f:desiredWorkerReplicas': {}, 'f:endpoints': {.: {}, 'f:client': {}, 'f:dashboard': {}, 'f:gcs-server': {}, 'f:metrics': {}, 'f:serve': {}}, 'f:head': {.: {}, 'f:serviceName': {}}, 'f:lastUpdateTime': {}, 'f:maxWorkerReplicas': {}, 'f:minWorkerReplicas': {}, 'f:observedGeneration': {}, 'f:state': {}, 'f:stateTransitionTimes': {.: {}, 'f:ready': {}, 'f:suspended': {}}}}
    manager: kuberay-operator
    operation: Update
    subresource: status
    time: "2027-01-02T18:19:09Z"
  name: rc
  namespace: raycluster-groups
  resourceVersion: "313"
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
  suspend: true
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
  conditions:
  - lastTransitionTime: "2027-01-02T18:19:09Z"
    message: Head Pod not found
    reason: HeadPodNotFound
    status: "False"
    type: HeadPodReady
  - lastTransitionTime: "2027-01-02T18:19:09Z"
    message: RayCluster has been suspended
    reason: RayClusterPodsProvisioning
    status: "False"
    type: RayClusterProvisioned
  - lastTransitionTime: "2027-01-02T18:19:09Z"
    message: ""
    reason: RayClusterSuspended
    status: "True"
    type: RayClusterSuspended
  - lastTransitionTime: "2027-01-02T18:19:09Z"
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
    serviceName: rc-head-svc
  lastUpdateTime: "2027-01-02T18:19:09Z"
  maxWorkerReplicas: 3
  minWorkerReplicas: 3
  observedGeneration: 2
  state: suspended
  stateTransitionTimes:
    ready: "2027-01-02T18:19:03Z"
    suspended: "2027-01-02T18:19:09Z"
