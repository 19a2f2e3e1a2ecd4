name: machinedeployment
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers}
  spec:
    clusterName: site
    replicas: 3
    selector: {}
    template:
      spec:
        clusterName: site
        version: v1.34.0
        bootstrap: {dataSecretName: join}
        infrastructureRef: {apiGroup: provider.example.com, kind: SiteMachineTemplate, name: small}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: provider.example.com/v1, kind: SiteCluster, metadata: {name: site}, spec: {}}
  - {apiVersion: provider.example.com/v1, kind: SiteControlPlane, metadata: {name: site}, spec: {}}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: site}
    spec:
      infrastructureRef: {apiGroup: provider.example.com, kind: SiteCluster, name: site}
      controlPlaneRef: {apiGroup: provider.example.com, kind: SiteControlPlane, name: site}
  - apiVersion: provider.example.com/v1
    kind: SiteMachineTemplate
    metadata: {name: small}
    spec: {template: {spec: {size: small}}}
  - {apiVersion: v1, kind: Secret, metadata: {name: join}, stringData: {value: none}}
  response: true
- name: ready
  action: three machines have joined
  state: Healthy
  lifecycle: Running
  until: {status: {readyReplicas: 3}}
  hooks: {given: [SiteCluster, SiteControlPlane, Cluster, SiteMachineTemplate]}
- name: scaled
  action: scaled to 4; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/replicas: 4}
  response: true
- until: {status: {readyReplicas: 4}}
- name: rollout-stuck
  action: a new template, whose machine the provider cannot make
  state: Degraded
  lifecycle: Running
  apply:
  - apiVersion: provider.example.com/v1
    kind: SiteMachineTemplate
    metadata: {name: huge}
    spec: {template: {spec: {fault: no capacity}}}
  set: {/spec/template/spec/infrastructureRef/name: huge}
  until: {status: {replicas: 5}}
- name: paused-stuck
  action: paused while the rollout is stuck
  state: Suspended
  lifecycle: Running
  hidden: true
  set: {/spec/paused: true}
  until: {after: 3s}
- name: repaired
  action: resumed with the first template
  state: Healthy
  lifecycle: Running
  set: {/spec/paused: false, /spec/template/spec/infrastructureRef/name: small}
  until: {status: {replicas: 4, readyReplicas: 4}}
- name: paused
  action: its rollouts are paused
  state: Suspended
  lifecycle: Running
  set: {/spec/paused: true}
  until: {after: 3s}
---
name: machinedeployment-v1beta1
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata: {name: workers}
  spec:
    clusterName: site
    replicas: 3
    selector: {}
    template:
      spec:
        clusterName: site
        version: v1.34.0
        bootstrap: {dataSecretName: join}
        infrastructureRef: {apiVersion: provider.example.com/v1, kind: SiteMachineTemplate, name: small}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: provider.example.com/v1, kind: SiteCluster, metadata: {name: site}, spec: {}}
  - {apiVersion: provider.example.com/v1, kind: SiteControlPlane, metadata: {name: site}, spec: {}}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: site}
    spec:
      infrastructureRef: {apiGroup: provider.example.com, kind: SiteCluster, name: site}
      controlPlaneRef: {apiGroup: provider.example.com, kind: SiteControlPlane, name: site}
  - apiVersion: provider.example.com/v1
    kind: SiteMachineTemplate
    metadata: {name: small}
    spec: {template: {spec: {size: small}}}
  - {apiVersion: v1, kind: Secret, metadata: {name: join}, stringData: {value: none}}
  response: true
- name: ready
  action: three machines have joined
  state: Healthy
  lifecycle: Running
  until: {status: {readyReplicas: 3}}
  hooks: {given: [SiteCluster, SiteControlPlane, Cluster]}
- name: scaled
  action: scaled to 4; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/replicas: 4}
  response: true
- until: {status: {readyReplicas: 4}}
- name: rollout-stuck
  action: a new template, whose machine the provider cannot make
  state: Degraded
  lifecycle: Running
  apply:
  - apiVersion: provider.example.com/v1
    kind: SiteMachineTemplate
    metadata: {name: huge}
    spec: {template: {spec: {fault: no capacity}}}
  set: {/spec/template/spec/infrastructureRef/name: huge}
  until: {status: {replicas: 5}}
- name: paused-stuck
  action: paused while the rollout is stuck
  state: Suspended
  lifecycle: Running
  hidden: true
  set: {/spec/paused: true}
  until: {after: 3s}
- name: repaired
  action: resumed with the first template
  state: Healthy
  lifecycle: Running
  set: {/spec/paused: false, /spec/template/spec/infrastructureRef/name: small}
  until: {status: {replicas: 4, readyReplicas: 4}}
- name: paused
  action: its rollouts are paused
  state: Suspended
  lifecycle: Running
  set: {/spec/paused: true}
  until: {after: 3s}
---
name: machinedeployment-no-template
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers}
  spec:
    clusterName: site
    replicas: 3
    selector: {}
    template:
      spec:
        clusterName: site
        version: v1.34.0
        bootstrap: {dataSecretName: join}
        infrastructureRef: {apiGroup: provider.example.com, kind: SiteMachineTemplate, name: small}
steps:
- name: missing
  action: its machine template does not exist
  state: Degraded
  lifecycle: Pending
  apply:
  - {apiVersion: provider.example.com/v1, kind: SiteCluster, metadata: {name: site}, spec: {}}
  - {apiVersion: provider.example.com/v1, kind: SiteControlPlane, metadata: {name: site}, spec: {}}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: site}
    spec:
      infrastructureRef: {apiGroup: provider.example.com, kind: SiteCluster, name: site}
      controlPlaneRef: {apiGroup: provider.example.com, kind: SiteControlPlane, name: site}
  until: {after: 10s}
