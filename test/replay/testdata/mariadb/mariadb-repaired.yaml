apiVersion: k8s.mariadb.com/v1alpha1
kind: MariaDB
metadata:
  creationTimestamp: "2027-01-02T17:58:13Z"
  generation: 4
  managedFields:
  - apiVersion: k8s.mariadb.com/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {'f:image': {}, 'f:rootEmptyPassword': {}, 'f:serviceAccountName': {}, 'f:storage': {'f:ephemeral': {}, 'f:resizeInUseVolumes': {}, 'f:volumeClaimTemplate': {.: {}, 'f:accessModes': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:storage': {}}}}, 'f:waitForVolumeResize': {}}, 'f:tls': {.: {}, 'f:enabled': {}}, 'f:updateStrategy': {.: {}, 'f:autoUpdateDataPlane': {}, 'f:type': {}}}}
    manager: controller
    operation: Update
    time: "2027-01-02T17:58:16Z"
  - apiVersion: k8s.mariadb.com/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:myCnfConfigMapKeyRef': {}, 'f:port': {}, 'f:replicas': {}, 'f:replicasAllowEvenNumber': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:rootPasswordSecretKeyRef': {}, 'f:storage': {.: {}, 'f:size': {}}, 'f:suspend': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:58:33Z"
  - apiVersion: k8s.mariadb.com/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:currentPrimary': {}, 'f:currentPrimaryPodIndex': {}, 'f:defaultVersion': {}, 'f:replicas': {}, 'f:tls': {.: {}, 'f:caBundle': {}, 'f:clientCert': {.: {}, 'f:issuer': {}, 'f:notAfter': {}, 'f:notBefore': {}, 'f:subject': {}}, 'f:serverCert': {.: {}, 'f:issuer': {}, 'f:notAfter': {}, 'f:notBefore': {}, 'f:subject': {}}}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:58:41Z"
  name: db
  namespace: mariadb
  resourceVersion: "464"
  uid: 8c589f57-8943-467a-b56b-9a4700bebfdd
spec:
  image: mariadb:11.8.5
  myCnfConfigMapKeyRef:
    key: my.cnf
    name: settings
  port: 3306
  replicas: 1
  replicasAllowEvenNumber: false
  resources:
    requests:
      cpu: 250m
      memory: 128Mi
  rootEmptyPassword: false
  rootPasswordSecretKeyRef:
    generate: false
    key: password
    name: login
  serviceAccountName: db
  storage:
    ephemeral: false
    resizeInUseVolumes: true
    size: 1Gi
    volumeClaimTemplate:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
    waitForVolumeResize: true
  suspend: false
  tls:
    enabled: true
  updateStrategy:
    autoUpdateDataPlane: false
    type: ReplicasFirstPrimaryLast
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:58:41Z"
    message: Running
    reason: StatefulSetReady
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:58:19Z"
    message: Updated
    reason: Updated
    status: "True"
    type: Updated
  currentPrimary: db-0
  currentPrimaryPodIndex: 0
  defaultVersion: "11.8"
  replicas: 1
  tls:
    caBundle:
    - issuer: CN=db-ca
      notAfter: "2030-01-01T17:58:16Z"
      notBefore: "2027-01-02T16:58:16Z"
      subject: CN=db-ca
    clientCert:
      issuer: CN=db-ca
      notAfter: "2027-04-02T17:58:16Z"
      notBefore: "2027-01-02T16:58:16Z"
      subject: CN=db-client
    serverCert:
      issuer: CN=db-ca
      notAfter: "2027-04-02T17:58:16Z"
      notBefore: "2027-01-02T16:58:16Z"
      subject: CN=db.mariadb.svc.cluster.local
