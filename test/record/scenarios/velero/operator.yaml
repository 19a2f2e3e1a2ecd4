# Build a copy that watches all namespaces, has controller-runtime's metrics off, and registers an object store
# example.com/folder, which keeps files. Writes fail in a bucket named "full", and do not end in one named "slow".
# One named "forgetful" says that no file exists, so that each copy of a Backup may use the name.
crds: [config/crd/v1/bases, config/crd/v2alpha1/bases]
programs:
- name: velero
  args: [server, --namespace=default, "--metrics-address=127.0.0.1:${PORT}", --profiler-address=, --plugin-dir=plugins, --concurrent-backups=4]
