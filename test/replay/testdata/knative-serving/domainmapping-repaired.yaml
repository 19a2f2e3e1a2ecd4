apiVersion: serving.knative.dev/v1beta1
kind: DomainMapping
metadata:
  creationTimestamp: "2027-01-02T18:08:06Z"
  finalizers:
  - domainmappings.serving.knative.dev
  generation: 3
  managedFields:
  - apiVersion: serving.knative.dev/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"domainmappings.serving.knative.dev"': {}}}}
    manager: controller
    operation: Update
    time: "2027-01-02T18:08:10Z"
  - apiVersion: serving.knative.dev/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:address': {.: {}, 'f:url': {}}, 'f:conditions': {}, 'f:observedGeneration': {}, 'f:url': {}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:08:28Z"
  - apiVersion: serving.knative.dev/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:ref': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}, 'f:namespace': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:08:28Z"
  name: shop.example.org
  namespace: domainmapping
  resourceVersion: "490"
  uid: 92e16509-b319-4492-9f44-2a4ff2860c73
spec:
  ref:
    apiVersion: serving.knative.dev/v1
    kind: Service
    name: web
    namespace: domainmapping
status:
  address:
    url: http://shop.example.org
  conditions:
  - lastTransitionTime: "2027-01-02T18:08:11Z"
    message: external-domain-tls is not enabled
    reason: TLSNotEnabled
    status: "True"
    type: CertificateProvisioned
  - lastTransitionTime: "2027-01-02T18:08:11Z"
    status: "True"
    type: DomainClaimed
  - lastTransitionTime: "2027-01-02T18:08:28Z"
    status: "True"
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:08:28Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:08:28Z"
    status: "True"
    type: ReferenceResolved
  observedGeneration: 3
  url: http://shop.example.org
