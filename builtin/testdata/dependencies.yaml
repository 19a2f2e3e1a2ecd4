name: an Ingress needs the Secret of its basic authentication
operation: InterpretDependency
observedObj:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: web
    namespace: shop
    annotations: {nginx.ingress.kubernetes.io/auth-type: basic, nginx.ingress.kubernetes.io/auth-secret: web-users}
  spec:
    tls:
    - {secretName: web-tls}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: web-tls}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: web-users}
---
name: a ServiceAccount needs its pull secret
operation: InterpretDependency
observedObj:
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web, namespace: shop}
  imagePullSecrets:
  - {name: registry}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: registry}
---
name: a Deployment needs the SecretProviderClass that it mounts
operation: InterpretDependency
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'web:1'}
        volumes:
        - name: keys
          csi:
            driver: secrets-store.csi.k8s.io
            readOnly: true
            volumeAttributes: {secretProviderClass: vault-keys}
output:
  dependencies:
  - {apiVersion: secrets-store.csi.x-k8s.io/v1, kind: SecretProviderClass, namespace: shop, name: vault-keys}
---
name: the deprecated serviceAccount field names the account, as an API server defaults it
operation: InterpretDependency
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        serviceAccount: robot
        containers: [{name: main, image: web:1}]
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: robot}
---
name: a StatefulSet needs a claim that is only called like its claim template
description: Kubernetes replaces the volume of the template's name (updateStorage), whatever claim other volumes name.
operation: InterpretDependency
observedObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    volumeClaimTemplates: [{metadata: {name: data}}]
    template:
      spec:
        containers: [{name: main, image: db:1}]
        volumes: [{name: seed, persistentVolumeClaim: {claimName: data}}]
output:
  dependencies:
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: data}
---
name: a StatefulSet does not need the claim of a volume that its claim template replaces
operation: InterpretDependency
observedObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    volumeClaimTemplates: [{metadata: {name: data}}]
    template:
      spec:
        containers: [{name: main, image: db:1}]
        volumes: [{name: data, persistentVolumeClaim: {claimName: placeholder}}]
output:
  dependencies: []
---
name: kube-root-ca.crt is each cluster's own, like the default account
operation: InterpretDependency
observedObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    serviceAccountName: default
    containers: [{name: main, image: web:1}]
    volumes:
    - name: kube-api-access-x7k2p
      projected:
        sources:
        - serviceAccountToken: {path: token, expirationSeconds: 3607}
        - configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}
output:
  dependencies: []
---
name: an Ingress takes what its annotations name in its own namespace only
operation: InterpretDependency
observedObj:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: web
    namespace: shop
    annotations:
      nginx.ingress.kubernetes.io/auth-tls-secret: shop/clients
      nginx.ingress.kubernetes.io/proxy-ssl-secret: edge/backends
      nginx.ingress.kubernetes.io/custom-headers: shop/headers
      haproxy.org/auth-secret: clients
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: clients}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: headers}
---
name: a ServiceAccount needs neither its tokens nor the pull secret that OpenShift makes
operation: InterpretDependency
observedObj:
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web, namespace: shop}
  secrets: [{name: web-token-x7k2p}]
  imagePullSecrets: [{name: web-dockercfg-x7k2p}]
output: {dependencies: []}
---
name: "dependencies: a driver's attribute, and the new field of the account before the old"
operation: InterpretDependency
observedObj:
  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: shop}
  spec:
    serviceAccountName: new
    serviceAccount: old
    volumes:
    - {name: a, csi: {driver: file.csi.azure.com, volumeAttributes: {secretName: share}}}
    - {name: b, csi: {driver: other.example.com, volumeAttributes: {secretName: outside}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: share}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: new}
