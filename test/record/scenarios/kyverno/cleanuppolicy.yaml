name: cleanuppolicy
object:
  apiVersion: kyverno.io/v2
  kind: CleanupPolicy
  metadata: {name: cleanuppolicy}
  spec: {schedule: "* * * * *", match: {any: [{resources: {kinds: [ConfigMap], selector: {matchLabels: {stale: "true"}}}}]}}
steps:
- name: created
  action: created; the create response. A schedule needs no start
  state: Healthy
  lifecycle: Running
  response: true
- name: ran
  action: its first run is over
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.lastExecutionTime}': "*"}}
  hooks: {}
---
name: clustercleanuppolicy
object:
  apiVersion: kyverno.io/v2
  kind: ClusterCleanupPolicy
  metadata: {name: clustercleanuppolicy}
  spec: {schedule: "* * * * *", match: {any: [{resources: {kinds: [ConfigMap], selector: {matchLabels: {stale: "true"}}}}]}}
steps:
- name: created
  action: created; the create response. A schedule needs no start
  state: Healthy
  lifecycle: Running
  response: true
- name: ran
  action: its first run is over
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.lastExecutionTime}': "*"}}
  hooks: {}
