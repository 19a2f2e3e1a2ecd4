# The release binds its webhooks to every interface, makes their certificate, and finds the API server only from a pod.
# Build a copy that binds them to 127.0.0.1, makes none, and gives spark-submit the server in KUBECONFIG.
# SOURCE holds the repository spark-operator, and a distribution of Spark as spark. Java must be in /usr/bin.
# spark-submit is real, and makes the driver's pod. No driver runs, so there are no executors.
crds: [spark-operator/config/crd/bases]
webhooks: [spark-operator/config/webhook/manifests.yaml]
programs:
- name: spark-operator
  args: [webhook, start, "--webhook-port=${PORT}", "--webhook-cert-dir=${CERTS}", --health-probe-bind-address=0]
- name: spark-operator
  args: [controller, start, --health-probe-bind-address=0]
  env: ["SPARK_HOME=${SOURCE}/spark", "PATH=/usr/bin:/bin", SPARK_LOCAL_IP=127.0.0.1, KUBERNETES_CERTS_CLIENT_KEY_ALGO=EC]
