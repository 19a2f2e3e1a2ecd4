# Each template is a recording or a built-in case, with these fields of its spec changed, and is created on a real hub.
# At each step its two members have copies like the named objects. "refused" has the template's own recording and
# has refused an apply; "earlier" has it too, but from a template that was deleted since.
#
# "done" is whether we, "kubectl wait --for <waitFor>" and, with "rollout", "kubectl rollout status" stop waiting.
# The judges under "except" say the opposite, as they would of a real object in that state.
- template: deployment-ready
  spec: {replicas: 6}
  waitFor: condition=Available
  rollout: true
  steps:
  - {members: [earlier, earlier], kstatus: InProgress}
  - {members: [refused, refused], kstatus: InProgress}
  - {members: [deployment-ready, deployment-becoming-ready], kstatus: InProgress}
  - {members: [deployment-ready, deployment-ready], done: true, kstatus: Current}
  - {members: [deployment-mid-update, deployment-ready], except: [wait], kstatus: InProgress}
  - {members: [deployment-ready, deployment-deadline], except: [wait], kstatus: Failed}
  - {members: [deployment-ready, deployment-crashing], kstatus: InProgress}
  - {members: [deployment-ready, refused], kstatus: InProgress}
  - {members: [deployment-ready, deployment-ready], done: true, kstatus: Current}

- template: statefulset-rolling-ready
  # Without a partition, kubectl goes by the revisions.
  spec: {replicas: 6, updateStrategy: {type: RollingUpdate}}
  waitFor: jsonpath={.status.readyReplicas}=6
  rollout: true
  steps:
  - {members: [earlier, earlier], kstatus: InProgress}
  - {members: [statefulset-rolling-ready, statefulset-rolling-ready], done: true, kstatus: Current}
  - {members: [statefulset-rolling-ready, statefulset-rolling-mid-update], kstatus: InProgress}
  # All its pods are ready, and some are old.
  - {members: [statefulset-rolling-partition-done, statefulset-rolling-ready], except: [wait], kstatus: InProgress}
  - {members: [statefulset-rolling-ready, refused], kstatus: InProgress}

# Each member has the whole, so one member's pods add up to the template's count.
- template: statefulset-ready
  rollout: true
  steps:
  - {members: [statefulset-ready, refused], kstatus: InProgress}

- template: daemonset-rolling-ready
  rollout: true
  steps:
  - {members: [daemonset-rolling-ready, earlier], kstatus: InProgress}
  - {members: [daemonset-rolling-ready, daemonset-rolling-ready], done: true, kstatus: Current}
  - {members: [daemonset-rolling-ready, refused], kstatus: InProgress}
  - {members: [daemonset-rolling-ready, daemonset-broken], kstatus: InProgress}

- template: replicaset-ready
  spec: {replicas: 4}
  waitFor: jsonpath={.status.fullyLabeledReplicas}=4
  steps:
  - {members: [earlier, replicaset-ready], kstatus: InProgress}
  - {members: [replicaset-ready, replicaset-ready], done: true, kstatus: Current}

- template: replicaset-quota
  spec: {replicas: 5}
  waitFor: condition=ReplicaFailure
  steps:
  - {members: [replicaset-ready, replicaset-quota], except: [wait], kstatus: InProgress}

- template: replicationcontroller-ready
  spec: {replicas: 4}
  steps:
  - {members: [refused, replicationcontroller-ready], kstatus: InProgress}
  - {members: [replicationcontroller-ready, replicationcontroller-ready], done: true, kstatus: Current}

# To kstatus, a Job is current from its start.
- template: job-complete
  spec: {completions: 6}
  waitFor: condition=Complete
  steps:
  - {members: [earlier, earlier], kstatus: InProgress}
  - {members: [job-complete, refused], kstatus: InProgress}
  - {members: [job-complete, job-running], kstatus: Current}
  - {members: [job-complete, job-complete], done: true, kstatus: Current}

- template: job-running
  spec: {completions: 5}
  waitFor: condition=Complete
  steps:
  - {members: [job-complete, job-failing-failed], kstatus: Failed}

- template: job-retried-suspended
  waitFor: condition=Suspended
  steps:
  - {members: [job-retried-suspended, job-running], kstatus: Current}
  - {members: [job-retried-suspended, job-retried-suspended], except: [wait], kstatus: Current}

- template: poddisruptionbudget-ready
  waitFor: condition=DisruptionAllowed
  steps:
  - {members: [poddisruptionbudget-ready, poddisruptionbudget-ready], done: true, kstatus: Current}
  - {members: [poddisruptionbudget-no-slack, poddisruptionbudget-no-slack], done: true, except: [wait], kstatus: Current}
  - {members: [poddisruptionbudget-ready, refused], except: [wait], kstatus: InProgress}

- template: "Pod: health when ready"
  waitFor: condition=Ready
  steps:
  - {members: ["Pod: health when ready", "Pod: health when starting"], kstatus: InProgress}
  - {members: ["Pod: health when ready", "Pod: health when ready"], done: true, kstatus: Current}
  - {members: ["Pod: health when ready", refused], kstatus: InProgress}
  - {members: ["Pod: health when ready", "Pod: a crashing Pod"], kstatus: Failed}
  - {members: ["Pod: a succeeded Pod", "Pod: health when ready"], done: true, kstatus: Current}

- template: "PersistentVolumeClaim: health when ready"
  waitFor: jsonpath={.status.phase}=Bound
  steps:
  - {members: ["PersistentVolumeClaim: health when ready", earlier], kstatus: InProgress}
  - {members: ["PersistentVolumeClaim: health when ready", "PersistentVolumeClaim: health when ready"], done: true, kstatus: Current}
