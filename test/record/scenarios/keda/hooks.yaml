# A cron trigger is active all day but for its last minute.
name: scaledjob-hooks
podSelector: scaledjob.keda.sh/name=batch
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: batch}
  spec:
    pollingInterval: 8
    maxReplicaCount: 9
    jobTargetRef:
      template:
        spec:
          restartPolicy: Never
          serviceAccountName: batch
          volumes: [{name: scratch, emptyDir: {}}]
          containers:
          - name: main
            volumeMounts: [{name: scratch, mountPath: /scratch, readOnly: false}]
            image: "batch:1"
            resources: {requests: {cpu: 100m}}
            envFrom: [{secretRef: {name: login}}, {configMapRef: {name: settings}}]
    triggers:
    - type: cron
      metadata: {timezone: UTC, start: 0 0 * * *, end: 59 23 * * *, desiredReplicas: "3"}
      useCachedMetrics: false
      authenticationRef: {name: queue}
steps:
- apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: batch}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {TOKEN: none}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - apiVersion: keda.sh/v1alpha1
    kind: TriggerAuthentication
    metadata: {name: queue}
    spec: {env: [{parameter: token, name: TOKEN}]}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Active")].status}': "True"}}
  hooks: {keepsPods: true}
---
# KEDA itself takes the Deployment from 0 to the minimum. The trigger's count is too small to share.
name: scaledobject-hooks
podSelector: app=web
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web}
  spec:
    scaleTargetRef: {name: web}
    pollingInterval: 8
    idleReplicaCount: 0
    minReplicaCount: 3
    maxReplicaCount: 9
    advanced: {restoreToOriginalReplicaCount: false}
    fallback: {failureThreshold: 3, replicas: 6}
    triggers:
    - type: cron
      metadata: {timezone: UTC, start: 0 0 * * *, end: 59 23 * * *, desiredReplicas: "1"}
      useCachedMetrics: false
      authenticationRef: {name: queue}
steps:
- apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {token: none}}
  - apiVersion: keda.sh/v1alpha1
    kind: TriggerAuthentication
    metadata: {name: queue}
    spec: {secretTargetRef: [{parameter: token, name: login, key: token}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: "web:1", resources: {requests: {cpu: 100m}}}]
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Active")].status}': "True"}}
  hooks: {given: [Deployment], keepsPods: true}
---
# No trigger uses it, so KEDA does not call Vault.
name: triggerauthentication-hooks
object:
  apiVersion: keda.sh/v1alpha1
  kind: TriggerAuthentication
  metadata: {name: vault}
  spec:
    hashiCorpVault:
      address: https://vault.example.com
      authentication: token
      secrets: [{parameter: token, path: queue, key: token}]
steps:
- until: {fields: {'{.metadata.finalizers}': '*'}}
  hooks: {}
