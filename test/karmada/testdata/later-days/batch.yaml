# A job with two components, which goes to the one member that has room for both.
apiVersion: v1
kind: Namespace
metadata: {name: batch}
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: jobs, namespace: batch}
spec:
  resourceSelectors:
  - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet}
  placement:
    clusterAffinity: {clusterNames: [m1, m2]}
    spreadConstraints:
    - {spreadByField: cluster, minGroups: 1, maxGroups: 1}
    replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: report, namespace: batch}
spec:
  replicatedJobs:
  - name: driver
    template: &job
      spec:
        template:
          spec:
            containers:
            - {name: main, image: "report:1", resources: {requests: {cpu: "2"}}}
  - name: workers
    replicas: 2
    template: *job
