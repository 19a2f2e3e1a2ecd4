# A workload that kinterpret knows nothing about, modelled on OpenKruise's CloneSet.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clonesets.apps.example.com
spec:
  group: apps.example.com
  names: {kind: CloneSet, plural: clonesets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [replicas, template]
            properties:
              replicas: {type: integer, minimum: 0}
              paused: {type: boolean}
              template: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status:
            type: object
            properties:
              observedGeneration: {type: integer}
              replicas: {type: integer}
              updatedReplicas: {type: integer}
              readyReplicas: {type: integer}
              availableReplicas: {type: integer}
