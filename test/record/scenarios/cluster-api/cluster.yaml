name: cluster
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: site}
  spec:
    infrastructureRef: {apiGroup: provider.example.com, kind: SiteCluster, name: site}
    controlPlaneRef: {apiGroup: provider.example.com, kind: SiteControlPlane, name: site}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: provider.example.com/v1, kind: SiteCluster, metadata: {name: site}, spec: {}}
  - {apiVersion: provider.example.com/v1, kind: SiteControlPlane, metadata: {name: site}, spec: {}}
  response: true
- name: ready
  action: its infrastructure and control plane are ready
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditions[?(@.type=="Available")].status}': "True"}}
  hooks: {given: [SiteCluster, SiteControlPlane]}
- name: paused
  action: paused
  state: Suspended
  lifecycle: Suspended
  set: {/spec/paused: true}
  until: {after: 3s}
- name: control-plane-down
  action: resumed; the control plane has lost its quorum
  state: Degraded
  lifecycle: Running
  kubectl: [[patch, sitecontrolplane, site, "--type=merge", "--patch", '{"spec": {"fault": "no quorum"}}']]
  set: {/spec/paused: false}
  until: {fields: {'{.status.conditions[?(@.type=="Available")].status}': "False"}}
- name: paused-broken
  action: paused while the control plane is down
  state: Degraded
  lifecycle: Suspended
  set: {/spec/paused: true}
  until: {after: 3s}
- name: repaired
  action: resumed; the control plane is back
  state: Healthy
  lifecycle: Running
  kubectl: [[patch, sitecontrolplane, site, "--type=merge", "--patch", '{"spec": {"fault": null}}']]
  set: {/spec/paused: false}
  until: {fields: {'{.status.conditions[?(@.type=="Available")].status}': "True"}}
---
name: cluster-v1beta1
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: site}
  spec:
    infrastructureRef: {apiVersion: provider.example.com/v1, kind: SiteCluster, name: site}
    controlPlaneRef: {apiVersion: provider.example.com/v1, kind: SiteControlPlane, name: site}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: provider.example.com/v1, kind: SiteCluster, metadata: {name: site}, spec: {}}
  - {apiVersion: provider.example.com/v1, kind: SiteControlPlane, metadata: {name: site}, spec: {}}
  response: true
- name: ready
  action: its infrastructure and control plane are ready
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.v1beta2.conditions[?(@.type=="Available")].status}': "True"}}
  hooks: {given: [SiteCluster, SiteControlPlane]}
- name: paused
  action: paused
  state: Suspended
  lifecycle: Suspended
  set: {/spec/paused: true}
  until: {after: 3s}
- name: control-plane-down
  action: resumed; the control plane has lost its quorum
  state: Degraded
  lifecycle: Running
  kubectl: [[patch, sitecontrolplane, site, "--type=merge", "--patch", '{"spec": {"fault": "no quorum"}}']]
  set: {/spec/paused: false}
  until: {fields: {'{.status.v1beta2.conditions[?(@.type=="Available")].status}': "False"}}
- name: paused-broken
  action: paused while the control plane is down
  state: Degraded
  lifecycle: Suspended
  set: {/spec/paused: true}
  until: {after: 3s}
- name: repaired
  action: resumed; the control plane is back
  state: Healthy
  lifecycle: Running
  kubectl: [[patch, sitecontrolplane, site, "--type=merge", "--patch", '{"spec": {"fault": null}}']]
  set: {/spec/paused: false}
  until: {fields: {'{.status.v1beta2.conditions[?(@.type=="Available")].status}': "True"}}
---
name: cluster-provisioning
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: site}
  spec:
    infrastructureRef: {apiGroup: provider.example.com, kind: SiteCluster, name: site}
    controlPlaneRef: {apiGroup: provider.example.com, kind: SiteControlPlane, name: site}
steps:
- name: waiting
  action: its network is being created
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: provider.example.com/v1, kind: SiteCluster, metadata: {name: site}, spec: {fault: the network is being created}}
  - {apiVersion: provider.example.com/v1, kind: SiteControlPlane, metadata: {name: site}, spec: {fault: waiting for the network}}
  until: {fields: {'{.status.phase}': Provisioning}}
---
name: cluster-no-infrastructure
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: site}
  spec:
    infrastructureRef: {apiGroup: provider.example.com, kind: SiteCluster, name: site}
    controlPlaneRef: {apiGroup: provider.example.com, kind: SiteControlPlane, name: site}
steps:
- name: missing
  action: the objects that it refers to do not exist
  state: Degraded
  lifecycle: Pending
  until: {fields: {'{.status.conditions[?(@.type=="Available")].status}': "False"}}
