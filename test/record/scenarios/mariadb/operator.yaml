# Build a copy that binds its webhooks to 127.0.0.1 and looks up no names. It then reaches no database.
crds: [config/crd/bases]
webhooks: [config/webhook/manifests.yaml]
programs:
- name: controller
  args: [--metrics-addr=0, --health-addr=0, --webhook, "--webhook-port=${PORT}", "--webhook-cert-dir=${CERTS}"]
  env:
  - MARIADB_OPERATOR_NAME=mariadb-operator
  - MARIADB_OPERATOR_NAMESPACE=default
  - MARIADB_OPERATOR_SA_PATH=token
  - MARIADB_OPERATOR_IMAGE=mariadb-operator:1
  - RELATED_IMAGE_MARIADB=mariadb:11.8.5
  - RELATED_IMAGE_MARIADB_NAME=mariadb
  - RELATED_IMAGE_MAXSCALE=maxscale:23.08
  - RELATED_IMAGE_EXPORTER=mysqld-exporter:1
  - RELATED_IMAGE_EXPORTER_MAXSCALE=maxscale-exporter:1
  - MARIADB_GALERA_LIB_PATH=/usr/lib/galera/libgalera_smm.so
  - MARIADB_DEFAULT_VERSION=11.8
- name: standin
  args: [volumes]
