# Build a copy that takes Redis' port from REDIS_PORT, and runs redis-cli itself where the release
# does so in a pod. Put redis-server and redis-cli, 7 or later, among the binaries.
crds: [config/crd/bases]
ownAddresses: true
programs:
- name: operator
  args: [manager, --metrics-bind-address=0, --health-probe-bind-address=0, --enable-webhooks=false]
  env: ["REDIS_PORT=${PORT2}"]
- name: standin
  args: ["-port=${PORT2}", "-bus-port=${PORT3}", volumes, redis]
