# Each template is sent as it is written here, with no hub to fill in defaults and, unless it says
# withRetain, with no Retain hook of any source. The steps then follow, and after each nothing is left to send.
#
#   inMember  what another manager does to the copy; isDrift says that this must be undone
#   onHub     a merge patch of the template
#   then      what the copy must then have, by JSON Pointer; null for nothing
- name: a default storage class
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 0.5Gi}}}
  steps:
  - onHub: &touch {metadata: {labels: {touched: "yes"}}}
    then: {/spec/storageClassName: member-disk, /spec/resources/requests/storage: 512Mi}

- name: a default ingress class
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
  steps:
  - {onHub: *touch, then: {/spec/ingressClassName: member-ingress}}

- name: an injected CA
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: prepared}
    webhooks: [{name: a.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: &service {namespace: a, name: absent}}}]
  steps: &injection
  - inMember: {patch: {webhooks: [{name: a.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: *service, caBundle: $CA}}]}}
  - {onHub: *touch, then: {/webhooks/0/clientConfig/caBundle: $CA}}
  - {onHub: {metadata: {labels: null}}, then: {/webhooks/0/clientConfig/caBundle: $CA, /metadata/labels: null}}

- name: a CA in place of the template's placeholder
  withRetain: true
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: prepared}
    webhooks: [{name: a.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: *service, caBundle: Cg==}}]
  steps: *injection

- name: aggregated rules
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: prepared}
    aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/view: "true"}}]}
    rules: null
  steps:
  - inMember: {patch: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}}
  - {onHub: *touch, then: {/rules/0/resources: [pods]}}

- name: a sidecar, an autoscaled count, and values that come back changed
  pods: /spec/template
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: scaled, creationTimestamp: null, annotations: {}}
    spec:
      paused: false
      minReadySeconds: 0
      strategy: {}
      selector: &selector {matchLabels: {app: web}}
      template: &pods
        metadata: {labels: {app: web}, creationTimestamp: null}
        spec:
          hostNetwork: false
          volumes: []
          nodeSelector: {}
          containers:
          - name: app
            image: app:1
            args: []
            env: [{name: EMPTY, value: ""}]
            ports: [{containerPort: 53, protocol: UDP}, {containerPort: 53}]
            resources: {requests: {cpu: 0.5, memory: 1024Mi}}
  steps:
  - inMember: &scale {subresource: scale, patch: {spec: {replicas: 7}}}
  - onHub: {spec: {revisionHistoryLimit: 2}}
    then: {/spec/replicas: 7, /spec/template/spec/containers/0/name: proxy, /spec/template/spec/containers/1/resources/requests/cpu: 500m}
  - {inMember: {patch: {spec: {paused: true}}}, isDrift: true, then: {/spec/paused: null}}
  - {inMember: {patch: {spec: {template: {spec: {nodeSelector: {a: b}}}}}}, isDrift: true, then: {/spec/template/spec/nodeSelector: null}}
  - onHub: {spec: {revisionHistoryLimit: null, template: {spec: {containers: [{name: app, image: "app:2"}]}}}}
    then: {/spec/revisionHistoryLimit: 10, /spec/template/spec/containers/0/name: proxy, /spec/template/spec/containers/1/ports: null}

- name: a count that the template sets
  withRetain: true
  pods: /spec/template
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: counted}
    spec: {replicas: 2, selector: *selector, template: *pods}
  steps:
  - {inMember: {patch: {spec: {replicas: 7}}}, isDrift: true, then: {/spec/replicas: 2, /spec/template/spec/containers/0/name: proxy}}
  - onHub: {metadata: {labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}, spec: {replicas: 3}}
    then: {/spec/replicas: 2}
  - {inMember: *scale, then: {/spec/replicas: 7}}
  - {inMember: {subresource: scale, patch: {spec: {replicas: 0}}}, then: {/spec/replicas: 0}}
  - {onHub: {spec: {replicas: 4}}, then: {/spec/replicas: 0}}
  - {onHub: {metadata: {labels: null}}, then: {/spec/replicas: 4}}

- name: stringData
  object: {apiVersion: v1, kind: Secret, metadata: {name: login}, data: {user: b2xk}, stringData: {user: a, password: b, empty: ""}}
  steps:
  - {inMember: {patch: {data: {own: Yw==}}}, then: {/data: {user: YQ==, password: Yg==, empty: "", own: Yw==}}}
  - {inMember: {patch: {stringData: {password: x}}}, isDrift: true, then: {/data/password: Yg==}}
  - {onHub: {stringData: {password: null}}, then: {/data/password: null, /data/own: Yw==}}

- name: a Job as users write it
  pods: /spec/template
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: plain}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}
  steps:
  - {onHub: {spec: {suspend: true}}, then: {/spec/suspend: true, /spec/template/spec/containers/0/name: proxy}}

- name: a custom resource
  object:
    apiVersion: example.com/v1
    kind: Gadget
    metadata: {name: full}
    spec:
      count: 0
      ratio: 0.5
      enabled: false
      note: null
      size: 0.5Gi
      free: {only: {one: false}, none: null, list: [1], empty: {}, nothing: []}
      atomicList: [{a: b}]
      atomicMap: {a: b}
      map: {a: b}
      set: [a, "<b>"]
      sets: {first: [a]}
      keyed: [{port: 1, weight: 0}, {port: 1, protocol: UDP}]
  steps:
  - inMember: {subresource: status, patch: {status: {ready: true}}}
  - inMember:
      patch: {spec: {mode: slow, map: {own: c}, set: [a, "<b>", own], keyed: [{port: 2}, {port: 1, weight: 0}, {port: 1, protocol: UDP, weight: 5}]}}
  - {onHub: *touch, then: {/spec/mode: slow, /spec/map/own: c, /spec/set/2: own, /spec/keyed/0/port: 2, /spec/keyed/2/weight: 5}}
  - {inMember: {patch: {spec: {count: 1}}}, isDrift: true, then: {/spec/count: 0}}
  - {inMember: {patch: {spec: {enabled: null}}}, isDrift: true, then: {/spec/enabled: false}}
  - {inMember: {patch: {spec: {note: x}}}, isDrift: true, then: {/spec/note: null}}
  - {inMember: {patch: {spec: {atomicList: [{a: b}, {c: d}]}}}, isDrift: true, then: {/spec/atomicList: [{a: b}]}}
  - {inMember: {patch: {spec: {atomicMap: {c: d}}}}, isDrift: true, then: {/spec/atomicMap: {a: b}}}
  - {inMember: {patch: {spec: {map: null}}}, isDrift: true, then: {/spec/map: {a: b}}}
  - {inMember: {patch: {spec: {set: [a]}}}, isDrift: true, then: {/spec/set: [a, "<b>"]}}
  - {inMember: {patch: {spec: {sets: {first: []}}}}, isDrift: true, then: {/spec/sets/first: [a]}}
  - {inMember: {patch: {spec: {keyed: [{port: 1, protocol: UDP}]}}}, isDrift: true, then: {/spec/keyed/0/protocol: TCP}}
  - {inMember: {patch: {spec: {free: {only: {one: true}}}}}, isDrift: true, then: {/spec/free/only/one: false}}
  - {inMember: {patch: {spec: {free: {only: {one: null}}}}}, isDrift: true, then: {/spec/free/only/one: false}}
  - {inMember: {patch: {spec: {free: {nothing: [1]}}}}, isDrift: true, then: {/spec/free/nothing: []}}
  - {inMember: {patch: {spec: {free: {empty: null}}}}, isDrift: true, then: {/spec/free/empty: {}}}
  - {onHub: {spec: {keyed: [{port: 1}], free: null}}, then: {/spec/keyed: [{port: 1, protocol: TCP}], /spec/free: null}}

- name: a custom resource with empty values
  object:
    apiVersion: example.com/v1
    kind: Gadget
    metadata: {name: empty, labels: {}}
    spec: {atomicList: [], atomicMap: {}, map: {}, set: [], sets: {first: []}, keyed: [], free: {}}
  steps:
  - inMember: {patch: {metadata: {labels: {own: a}}, spec: {map: {own: a}, set: [own], keyed: [{port: 1}], free: {own: 1}}}}
  - {inMember: {patch: {spec: {atomicList: [{a: b}]}}}, isDrift: true, then: {/spec/atomicList: [], /spec/set: [own], /spec/map/own: a}}
  - {inMember: {patch: {spec: {atomicMap: {a: b}}}}, isDrift: true, then: {/spec/atomicMap: {}}}

- name: a custom resource whose spec has only an empty list
  object: {apiVersion: example.com/v1, kind: Gadget, metadata: {name: bare}, spec: {keyed: []}}

- name: a custom resource with null metadata
  object: {apiVersion: example.com/v1, kind: Gadget, metadata: {name: nulls, labels: null, annotations: null}, spec: {count: 1}}
  steps:
  - inMember: {patch: {metadata: {labels: {own: a}}}}
  - {onHub: {spec: {count: 2}}, then: {/metadata/labels/own: a}}
