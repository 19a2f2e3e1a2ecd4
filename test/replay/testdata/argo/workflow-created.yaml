apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  creationTimestamp: "2027-01-02T17:34:24Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:entrypoint': {}, 'f:templates': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:24Z"
  name: wf
  namespace: workflow
  resourceVersion: "513"
  uid: 6c666c32-91fc-4a19-a23b-f1942d92a6f0
spec:
  entrypoint: main
  templates:
  - name: main
    steps:
    - - name: first
        template: a
    - - name: second
        template: a
    - - name: third
        template: a
      - name: fourth
        template: b
  - container:
      command:
      - work
      image: work:1
      resources:
        requests:
          cpu: 500m
    name: a
  - container:
      command:
      - work
      image: work:1
      resources:
        requests:
          cpu: "2"
    name: b
