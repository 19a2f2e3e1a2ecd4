name: rabbitmqcluster
podSelector: app.kubernetes.io/name=queue
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue}
  spec: {replicas: 3, imagePullSecrets: [{name: login}]}
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="AllReplicasReady")].status}': "True"}}
  hooks: {keepsPods: true}
