---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: resourceinterpretercustomizations.config.karmada.io
spec:
  group: config.karmada.io
  names:
    categories:
    - karmada-io
    kind: ResourceInterpreterCustomization
    listKind: ResourceInterpreterCustomizationList
    plural: resourceinterpretercustomizations
    shortNames:
    - ric
    singular: resourceinterpretercustomization
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.target.apiVersion
      name: TARGET-API-VERSION
      type: string
    - jsonPath: .spec.target.kind
      name: TARGET-KIND
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: ResourceInterpreterCustomization gives one kind its hooks, as
          Lua scripts.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: ResourceInterpreterCustomizationSpec pairs a kind with its
              scripts.
            properties:
              customizations:
                description: |-
                  CustomizationRules holds a script for any of the hooks. Karmada's API
                  server keeps the first eight, and drops the others.
                properties:
                  componentResource:
                    description: ComponentResource defines GetComponents(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  componentRevision:
                    description: ComponentRevision defines ReviseComponents(obj, components).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  dependencyInterpretation:
                    description: DependencyInterpretation defines GetDependencies(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  division:
                    description: Division defines Divide(part, whole, share, cluster).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  healthInterpretation:
                    description: HealthInterpretation defines InterpretHealth(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  lifecycleInterpretation:
                    description: LifecycleInterpretation defines InterpretLifecycle(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  placementInterpretation:
                    description: PlacementInterpretation defines InterpretPlacement(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  podTemplateInterpretation:
                    description: PodTemplateInterpretation defines GetPodTemplates(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  pruning:
                    description: Pruning defines Prune(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  relationInterpretation:
                    description: RelationInterpretation defines GetRelations(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  replicaResource:
                    description: ReplicaResource defines GetReplicas(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  replicaRevision:
                    description: ReplicaRevision defines ReviseReplica(obj, replicas).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  retention:
                    description: Retention defines Retain(desired, observed).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  statusAggregation:
                    description: StatusAggregation defines AggregateStatus(obj, statusItems).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  statusReflection:
                    description: StatusReflection defines ReflectStatus(obj).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                  suspension:
                    description: Suspension defines Suspend(obj, suspended).
                    properties:
                      luaScript:
                        description: LuaScript is Lua 5.1 source. An empty script
                          counts as unset.
                        type: string
                    required:
                    - luaScript
                    type: object
                type: object
              target:
                description: CustomizationTarget selects the objects that a customization
                  interprets.
                properties:
                  apiVersion:
                    description: |-
                      APIVersion is "group/version", or "v1" for the core group. The group or
                      the version may be "*", and the group may be "*.suffix", or "?*" for any but the core group.
                    type: string
                  kind:
                    description: Kind is case-sensitive, and may be "*".
                    type: string
                required:
                - apiVersion
                - kind
                type: object
            required:
            - customizations
            - target
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
