# The release serves its probes and metrics on every interface. Bind them to loopback in your copy.
crds: [deploy/crds/trust.cert-manager.io_bundles.yaml]
manifests: |
  {apiVersion: v1, kind: Namespace, metadata: {name: cert-manager}}
programs:
- name: trust-manager
  args:
  - --leader-elect=false
  - --readiness-probe-port=0
  - --metrics-port=0
  - --webhook-host=127.0.0.1
  - --webhook-port=${PORT}
  - --webhook-certificate-dir=${CERTS}
