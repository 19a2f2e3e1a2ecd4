controller: "velero v1.18.1"
tried:
- {"name":"dependencies"}
- {"name":"prepare"}
- {"name":"retain","changes":[{"/spec/skipImmediately":false,"/status":{"phase":"Enabled"}}]}
- {"name":"suspend","changes":[{"/spec/paused":true}]}
- {"name":"resume","changes":[{"/spec/paused":false}]}
- {"name":"hold","changes":[{"/spec/paused":true}]}
- {"name":"release","changes":[{"/spec/paused":false}]}
- {"name":"prune","changes":[{"/metadata/creationTimestamp":null,"/metadata/generation":null,"/metadata/managedFields":null,"/metadata/resourceVersion":null,"/metadata/uid":null,"/status":null}]}
template: {"apiVersion":"velero.io/v1","kind":"Schedule","metadata":{"name":"nightly","namespace":"schedule"},"spec":{"schedule":"@every 10s","template":{"includedNamespaces":["kube-public"],"includedResources":["configmaps"],"storageLocation":"store"}}}
observed: {"apiVersion":"velero.io/v1","kind":"Schedule","metadata":{"annotations":{"kinterpret/digest":"0ee182135352bc145ae8ca6388966499","resourcetemplate.karmada.io/managed-annotations":"kinterpret/digest,resourcetemplate.karmada.io/managed-annotations,resourcetemplate.karmada.io/managed-labels","resourcetemplate.karmada.io/managed-labels":""},"creationTimestamp":"2027-01-02T18:12:22Z","generation":2,"managedFields":[{"apiVersion":"velero.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:kinterpret/digest":{},"f:resourcetemplate.karmada.io/managed-annotations":{},"f:resourcetemplate.karmada.io/managed-labels":{}}},"f:spec":{"f:schedule":{},"f:template":{"f:includedNamespaces":{},"f:includedResources":{},"f:storageLocation":{}}}},"manager":"hub-sync","operation":"Apply","time":"2027-01-02T18:12:22Z"},{"apiVersion":"velero.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:skipImmediately":{}},"f:status":{".":{},"f:phase":{}}},"manager":"velero-server","operation":"Update","time":"2027-01-02T18:12:22Z"}],"name":"nightly","namespace":"schedule-copy-1","resourceVersion":"318","uid":"edcc54a1-51b1-4e4d-9803-5c448090ecf9"},"spec":{"schedule":"@every 10s","skipImmediately":false,"template":{"includedNamespaces":["kube-public"],"includedResources":["configmaps"],"storageLocation":"store"}},"status":{"phase":"Enabled"}}
