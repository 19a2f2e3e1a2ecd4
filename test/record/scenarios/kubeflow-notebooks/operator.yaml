crds: [config/crd/bases]
programs:
- name: manager
  args: [--metrics-addr=0, --probe-addr=0]
