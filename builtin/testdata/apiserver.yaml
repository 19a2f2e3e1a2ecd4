name: an active Namespace
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: Namespace, status: {phase: Active}}
output: {healthy: true, state: Healthy}
---
name: a Namespace that was never created
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: Namespace, status: {}}
output: {healthy: false, state: Progressing}
---
name: a Namespace that is being deleted
operation: InterpretHealth
observedObj: {apiVersion: v1, kind: Namespace, status: {phase: Terminating, conditions: [{type: NamespaceDeletionContentFailure, status: "False", reason: ContentDeleted}, {type: NamespaceContentRemaining, status: "True", reason: SomeResourcesRemain}]}}
output: {healthy: false, state: Progressing, message: "the namespace is being deleted: SomeResourcesRemain"}
---
name: a new CRD
operation: InterpretHealth
observedObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, status: {conditions: null, storedVersions: [v1]}}
output: {healthy: false, state: Progressing}
---
name: a CRD whose names are accepted
operation: InterpretHealth
observedObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, status: {conditions: [{type: NamesAccepted, status: "True", reason: NoConflicts}, {type: Established, status: "False", reason: Installing}]}}
output: {healthy: false, state: Progressing}
---
name: an established CRD
operation: InterpretHealth
observedObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, status: {conditions: [{type: NamesAccepted, status: "True", reason: NoConflicts}, {type: Established, status: "True", reason: InitialNamesAccepted}]}}
output: {healthy: true, state: Healthy}
---
name: a CRD whose kind is taken
operation: InterpretHealth
observedObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, status: {conditions: [{type: NamesAccepted, status: "False", reason: KindConflict}, {type: Established, status: "False", reason: NotAccepted}]}}
output: {healthy: false, state: Degraded}
---
name: an established CRD whose new name is taken
operation: InterpretHealth
observedObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, status: {conditions: [{type: NamesAccepted, status: "False", reason: ShortNamesConflict}, {type: Established, status: "True", reason: InitialNamesAccepted}]}}
output: {healthy: true, state: Degraded}
---
name: a CRD with an invalid CA
operation: InterpretHealth
observedObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, status: {conditions: [{type: NamesAccepted, status: "True", reason: NoConflicts}, {type: Established, status: "False", reason: InvalidCABundle}]}}
output: {healthy: false, state: Degraded}
---
name: a CRD that is being deleted
operation: InterpretHealth
observedObj: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, status: {conditions: [{type: NamesAccepted, status: "True", reason: NoConflicts}, {type: Established, status: "True", reason: InitialNamesAccepted}, {type: Terminating, status: "True", reason: InstanceDeletionInProgress}]}}
output: {healthy: false, state: Progressing}
---
name: a new APIService
operation: InterpretHealth
observedObj: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, status: {}}
output: {healthy: false, state: Progressing}
---
name: an available APIService
operation: InterpretHealth
observedObj: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, status: {conditions: [{type: Available, status: "True", reason: Passed}]}}
output: {healthy: true, state: Healthy}
---
name: an APIService without ready pods
operation: InterpretHealth
observedObj: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints}]}}
output: {healthy: false, state: Progressing}
---
name: an APIService whose pods do not answer
operation: InterpretHealth
observedObj: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, status: {conditions: [{type: Available, status: "False", reason: FailedDiscoveryCheck}]}}
output: {healthy: false, state: Degraded}
---
name: an APIService that cannot be checked
operation: InterpretHealth
observedObj: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, status: {conditions: [{type: Available, status: "Unknown", reason: EndpointsAccessError}]}}
output: {healthy: false, state: Unknown}
---
name: a definition whose names were refused is degraded
operation: InterpretHealth
observedObj:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: pools.shop.example.com}
  spec:
    group: shop.example.com
    scope: Namespaced
    names: {kind: Pool, plural: pools}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object}
  status:
    conditions:
    - {type: NamesAccepted, status: 'False', lastTransitionTime: '2026-12-01T10:00:00Z', reason: KindConflict}
    - {type: Established, status: 'False', lastTransitionTime: '2026-12-01T10:00:00Z', reason: NotAccepted}
output: {healthy: false, state: Degraded}
---
name: a definition that is being installed is progressing
operation: InterpretHealth
observedObj:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: pools.shop.example.com}
  spec:
    group: shop.example.com
    scope: Namespaced
    names: {kind: Pool, plural: pools}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z', reason: NoConflicts}
    - {type: Established, status: 'False', lastTransitionTime: '2026-12-01T10:00:00Z', reason: Installing}
output: {healthy: false, state: Progressing}
