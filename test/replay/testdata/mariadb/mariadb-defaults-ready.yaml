apiVersion: k8s.mariadb.com/v1alpha1
kind: MariaDB
metadata:
  creationTimestamp: "2027-01-02T17:58:13Z"
  generation: 2
  managedFields:
  - apiVersion: k8s.mariadb.com/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:database': {}, 'f:port': {}, 'f:replicas': {}, 'f:replicasAllowEvenNumber': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:storage': {.: {}, 'f:size': {}}, 'f:suspend': {}, 'f:username': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:58:13Z"
  - apiVersion: k8s.mariadb.com/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {'f:image': {}, 'f:passwordSecretKeyRef': {}, 'f:rootEmptyPassword': {}, 'f:rootPasswordSecretKeyRef': {}, 'f:serviceAccountName': {}, 'f:storage': {'f:ephemeral': {}, 'f:resizeInUseVolumes': {}, 'f:volumeClaimTemplate': {.: {}, 'f:accessModes': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:storage': {}}}}, 'f:waitForVolumeResize': {}}, 'f:tls': {.: {}, 'f:enabled': {}}, 'f:updateStrategy': {.: {}, 'f:autoUpdateDataPlane': {}, 'f:type': {}}}}
    manager: controller
    operation: Update
    time: "2027-01-02T17:58:16Z"
  - apiVersion: k8s.mariadb.com/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:currentPrimary': {}, 'f:currentPrimaryPodIndex': {}, 'f:defaultVersion': {}, 'f:replicas': {}, 'f:tls': {.: {}, 'f:caBundle': {}, 'f:clientCert': {.: {}, 'f:issuer': {}, 'f:notAfter': {}, 'f:notBefore': {}, 'f:subject': {}}, 'f:serverCert': {.: {}, 'f:issuer': {}, 'f:notAfter': {}, 'f:notBefore': {}, 'f:subject': {}}}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:58:21Z"
  name: db
  namespace: mariadb-defaults
  resourceVersion: "406"
  uid: 4fb6d090-ea4b-4021-a3aa-357de5ea1522
spec:
  database: app
  image: mariadb:11.8.5
  passwordSecretKeyRef:
    generate: true
    key: password
    name: db-password
  port: 3306
  replicas: 1
  replicasAllowEvenNumber: false
  resources:
    requests:
      cpu: 250m
      memory: 128Mi
  rootEmptyPassword: false
  rootPasswordSecretKeyRef:
    generate: true
    key: password
    name: db-root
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
  username: app
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:58:21Z"
    message: Running
    reason: StatefulSetReady
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T17:58:20Z"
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
      notAfter: "2030-01-01T17:58:17Z"
      notBefore: "2027-01-02T16:58:17Z"
      subject: CN=db-ca
    clientCert:
      issuer: CN=db-ca
      notAfter: "2027-04-02T17:58:17Z"
      notBefore: "2027-01-02T16:58:17Z"
      subject: CN=db-client
    serverCert:
      issuer: CN=db-ca
      notAfter: "2027-04-02T17:58:17Z"
      notBefore: "2027-01-02T16:58:17Z"
      subject: CN=db.mariadb-defaults.svc.cluster.local
