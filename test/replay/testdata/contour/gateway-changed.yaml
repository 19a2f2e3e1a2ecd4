apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  creationTimestamp: "2027-01-02T18:00:06Z"
  generation: 2
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:addresses': {}, 'f:conditions': {'k:{"type":"Accepted"}': {'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}}, 'k:{"type":"Programmed"}': {'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}}}, 'f:listeners': {.: {}, 'k:{"name":"http"}': {.: {}, 'f:attachedRoutes': {}, 'f:conditions': {.: {}, 'k:{"type":"Accepted"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Programmed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ResolvedRefs"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:name': {}, 'f:supportedKinds': {}}}}}
    manager: contour
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:11Z"
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:gatewayClassName': {}, 'f:listeners': {.: {}, 'k:{"name":"http"}': {.: {}, 'f:allowedRoutes': {.: {}, 'f:namespaces': {.: {}, 'f:from': {}}}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}}, 'k:{"name":"https"}': {.: {}, 'f:allowedRoutes': {.: {}, 'f:namespaces': {.: {}, 'f:from': {}}}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}, 'f:tls': {.: {}, 'f:certificateRefs': {}, 'f:mode': {}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:15Z"
  name: web
  namespace: gateway
  resourceVersion: "342"
  uid: 07f4b36c-a71a-419a-a767-77e2cf0e05c6
spec:
  gatewayClassName: contour
  listeners:
  - allowedRoutes:
      namespaces:
        from: Same
    name: http
    port: 80
    protocol: HTTP
  - allowedRoutes:
      namespaces:
        from: Same
    name: https
    port: 443
    protocol: HTTPS
    tls:
      certificateRefs:
      - group: ""
        kind: Secret
        name: cert
      mode: Terminate
status:
  addresses:
  - type: IPAddress
    value: 192.0.2.1
  conditions:
  - lastTransitionTime: "2027-01-02T18:00:11Z"
    message: Valid Gateway
    observedGeneration: 1
    reason: Programmed
    status: "True"
    type: Programmed
  - lastTransitionTime: "2027-01-02T18:00:11Z"
    message: Gateway is accepted
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  listeners:
  - attachedRoutes: 0
    conditions:
    - lastTransitionTime: "2027-01-02T18:00:11Z"
      message: Valid listener
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    - lastTransitionTime: "2027-01-02T18:00:11Z"
      message: Listener accepted
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2027-01-02T18:00:11Z"
      message: Listener references resolved
      observedGeneration: 1
      reason: ResolvedRefs
      status: "True"
      type: ResolvedRefs
    name: http
    supportedKinds:
    - group: gateway.networking.k8s.io
      kind: HTTPRoute
    - group: gateway.networking.k8s.io
      kind: GRPCRoute
