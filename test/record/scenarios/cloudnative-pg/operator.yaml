# The release binds its webhooks to every interface, and asks its pods at port 8000. Build a copy
# that binds them to 127.0.0.1, reads tls.crt and tls.key, and takes that port from STATUS_PORT.
crds: [config/crd/bases]
webhooks: [config/webhook/manifests.yaml]
ownAddresses: true
files:
  # It stands for the program that the operator copies into its pods.
  operator/manager_amd64: ""
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: cnpg-system}}
programs:
- name: manager
  args: [controller, "--webhook-port=${PORT}", --metrics-bind-address=0]
  env: ["WEBHOOK_CERT_DIR=${CERTS}", "STATUS_PORT=${PORT2}", OPERATOR_NAMESPACE=cnpg-system, "OPERATOR_IMAGE_NAME=cloudnative-pg:1"]
- name: standin
  args: ["-port=${PORT2}", volumes, cloudnative-pg]
