# The release binds its webhooks to every interface. Build a copy that binds them to 127.0.0.1.
crds: [core/config/crd/bases]
webhooks: [core/config/webhook/manifests.yaml]
conversions: [clusters.cluster.x-k8s.io, machinedeployments.cluster.x-k8s.io]
manifests: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: siteclusters.provider.example.com, labels: {cluster.x-k8s.io/v1beta2: v1}}
  spec:
    group: provider.example.com
    names: {kind: SiteCluster, plural: siteclusters}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: sitecontrolplanes.provider.example.com, labels: {cluster.x-k8s.io/v1beta2: v1}}
  spec:
    group: provider.example.com
    names: {kind: SiteControlPlane, plural: sitecontrolplanes}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: sitemachines.provider.example.com, labels: {cluster.x-k8s.io/v1beta2: v1}}
  spec:
    group: provider.example.com
    names: {kind: SiteMachine, plural: sitemachines}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: sitemachinetemplates.provider.example.com, labels: {cluster.x-k8s.io/v1beta2: v1}}
  spec:
    group: provider.example.com
    names: {kind: SiteMachineTemplate, plural: sitemachinetemplates}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
programs:
- name: manager
  args: ["--webhook-port=${PORT}", "--webhook-cert-dir=${CERTS}", --health-addr=0, --diagnostics-address=0]
- name: standin
  args: [machines]
