apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  creationTimestamp: "2027-01-02T18:00:06Z"
  generation: 1
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:gatewayClassName': {}, 'f:listeners': {.: {}, 'k:{"name":"http"}': {.: {}, 'f:allowedRoutes': {.: {}, 'f:namespaces': {.: {}, 'f:from': {}}}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:06Z"
  name: web
  namespace: gateway
  resourceVersion: "317"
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
status:
  conditions:
  - lastTransitionTime: "1970-01-01T00:00:00Z"
    message: Waiting for controller
    reason: Pending
    status: Unknown
    type: Accepted
  - lastTransitionTime: "1970-01-01T00:00:00Z"
    message: Waiting for controller
    reason: Pending
    status: Unknown
    type: Programmed
