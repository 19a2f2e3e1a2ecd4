# As a hub's API server stores it, with an explicit false.
apiVersion: batch/v1
kind: Job
metadata:
  name: job
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  suspend: false
  parallelism: 2
  completions: 2
  template:
    metadata:
      labels: {app: train}
    spec:
      restartPolicy: Never
      tolerations: [{key: gpu, operator: Equal, value: ''}]
      containers:
      - {name: main, image: 'train:1', resources: {requests: {cpu: '1'}}}
---
# The quota admits two of its five pods.
apiVersion: batch/v1
kind: Job
metadata:
  name: partial
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations: {kueue.x-k8s.io/job-min-parallelism: '2'}
spec:
  suspend: true
  parallelism: 5
  completions: 20
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: main, image: 'train:1', resources: {requests: {cpu: '1'}}}
---
# The member's Kueue puts it into the default queue.
apiVersion: batch/v1
kind: Job
metadata:
  name: unlabelled
spec:
  parallelism: 2
  completions: 2
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: main, image: 'train:1', resources: {requests: {cpu: '1'}}}
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: jobset
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  replicatedJobs:
  - name: leader
    template:
      spec:
        template:
          metadata:
            labels: {app: train}
          spec:
            tolerations: [{key: gpu, operator: Exists}]
            containers:
            - {name: main, image: 'train:1', resources: {requests: {cpu: '1'}}}
  - name: worker
    template:
      spec:
        template:
          spec:
            containers:
            - {name: main, image: 'train:1', resources: {requests: {cpu: '1'}}}
