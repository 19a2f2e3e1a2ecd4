# No daemon runs on the nodes, so the steps write what it would report.
name: imagepulljob
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: ImagePullJob
  metadata: {name: pull}
  spec: {image: "web:1", selector: {names: [node-0]}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: pulling
  action: the node was told to pull
  state: Progressing
  lifecycle: Running
  until: {status: {active: 1}}
- name: completed
  action: the node has the image
  state: Healthy
  lifecycle: Succeeded
  kubectl:
  - [patch, nodeimage, node-0, "--type=merge", "--subresource=status", "--patch", '{"status": {"desired": 1, "succeeded": 0, "failed": 0, "pulling": 0, "waiting": 0, "imageStatuses": {"web": {"tags": [{"tag": "1", "phase": "Succeeded"}]}}}}']
  until: {status: {succeeded: 1}}
---
name: imagepulljob-v1alpha1
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImagePullJob
  metadata: {name: pull}
  spec: {image: "typo:1", selector: {names: [node-1]}}
steps:
- until: {status: {active: 1}}
- name: failed
  action: the node could not pull the image
  state: Degraded
  lifecycle: Failed
  kubectl:
  - [patch, nodeimage, node-1, "--type=merge", "--subresource=status", "--patch", '{"status": {"desired": 1, "succeeded": 0, "failed": 0, "pulling": 0, "waiting": 0, "imageStatuses": {"typo": {"tags": [{"tag": "1", "phase": "Failed"}]}}}}']
  until: {status: {failed: 1}}
---
name: imagepulljob-private
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: ImagePullJob
  metadata: {name: pull}
  spec: {image: "private:1", selector: {names: [node-2]}, pullSecrets: [login]}
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  until: {status: {active: 1}}
  hooks: {}
