apiVersion: apps.kruise.io/v1beta1
kind: AdvancedCronJob
metadata:
  creationTimestamp: "2027-01-02T17:16:31Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedule': {}, 'f:template': {.: {}, 'f:jobTemplate': {.: {}, 'f:spec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:restartPolicy': {}, 'f:volumes': {}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:31Z"
  name: work
  namespace: advancedcronjob
  resourceVersion: "334"
  uid: e6271889-7b01-4165-9b94-87eebf6d74c4
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  paused: false
  schedule: '* * * * *'
  successfulJobsHistoryLimit: 3
  template:
    jobTemplate:
      metadata:
        creationTimestamp: null
      spec:
        template:
          metadata:
            creationTimestamp: null
          spec:
            containers:
            - envFrom:
              - secretRef:
                  name: login
              image: web:1
              imagePullPolicy: Always
              name: main
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Never
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 30
            volumes:
            - configMap:
                defaultMode: 420
                name: settings
              name: settings
