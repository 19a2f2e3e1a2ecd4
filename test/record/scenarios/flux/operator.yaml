# SOURCE holds a tree for each controller.
crds:
- source-controller/config/crd/bases
- kustomize-controller/config/crd/bases
- helm-controller/config/crd/bases
- notification-controller/config/crd/bases
- image-reflector-controller/config/crd/bases
- image-automation-controller/config/crd/bases
files: {artifacts/.keep: "", tags/.keep: ""}
programs:
- {name: origin, args: ["-port=${PORT2}"], env: ["PATH=/usr/local/bin:/usr/bin"]}
- name: source-controller
  args:
  - --metrics-addr=0
  - --health-addr=0
  - --concurrent=20
  - --storage-path=${HOME}/artifacts
  - --storage-addr=127.0.0.1:${PORT3}
  - --storage-adv-addr=127.0.0.1:${PORT3}
- {name: kustomize-controller, args: [--metrics-addr=0, --health-addr=0, --requeue-dependency=2s]}
- {name: helm-controller, args: [--metrics-addr=0, --health-addr=0, --requeue-dependency=2s]}
- name: notification-controller
  args: [--metrics-addr=0, --health-addr=0, "--events-addr=127.0.0.1:0", "--receiverAddr=127.0.0.1:0"]
- {name: image-reflector-controller, args: [--metrics-addr=0, --health-addr=0, --storage-path=tags]}
- {name: image-automation-controller, args: [--metrics-addr=0, --health-addr=0]}
