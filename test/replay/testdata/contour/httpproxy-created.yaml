apiVersion: projectcontour.io/v1
kind: HTTPProxy
metadata:
  creationTimestamp: "2027-01-02T18:00:08Z"
  generation: 1
  managedFields:
  - apiVersion: projectcontour.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:routes': {}, 'f:virtualhost': {.: {}, 'f:fqdn': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:08Z"
  name: web
  namespace: httpproxy
  resourceVersion: "319"
  uid: 0894c96a-e136-434a-9ac4-9a450850a18b
spec:
  routes:
  - services:
    - name: web
      port: 80
      protocol: tls
      validation:
        caSecret: authority
        subjectName: web
  virtualhost:
    fqdn: proxy.example.com
status:
  currentStatus: NotReconciled
  description: Waiting for controller
