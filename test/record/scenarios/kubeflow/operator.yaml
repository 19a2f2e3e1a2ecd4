# This operator cannot be bound to loopback. Its webhook server listens on every interface, and no
# flag moves it or turns it off. Record it only without a network, as in a container that has none.
crds: [manifests/base/crds]
webhooks: [manifests/base/webhook/manifests.yaml]
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: kubeflow}}
  ---
  {apiVersion: v1, kind: Secret, metadata: {name: training-operator-webhook-cert, namespace: kubeflow}}
files:
  # The operator waits for this file, wherever its server finds the certificate.
  /tmp/k8s-webhook-server/serving-certs/tls.crt: ""
programs:
- name: training-operator
  args:
  - --enable-scheme=pytorchjob
  - --enable-scheme=tfjob
  - --enable-scheme=jaxjob
  - --enable-scheme=paddlejob
  - --enable-scheme=xgboostjob
  - --webhook-server-port=${PORT}
  - --metrics-bind-address=0
  - --health-probe-bind-address=0
