controller: "flux (notification v1.9.3)"
tried:
- {"name":"dependencies","needs":["Provider web"]}
- {"name":"prepare"}
- {"name":"retain","changes":[{}]}
- {"name":"suspend","changes":[{"/spec/suspend":true}]}
- {"name":"resume","changes":[{"/spec/suspend":false}]}
- {"name":"prune","changes":[{"/metadata/creationTimestamp":null,"/metadata/generation":null,"/metadata/managedFields":null,"/metadata/resourceVersion":null,"/metadata/uid":null}]}
template: {"apiVersion":"notification.toolkit.fluxcd.io/v1beta3","kind":"Alert","metadata":{"name":"web","namespace":"alert"},"spec":{"eventSources":[{"kind":"GitRepository","name":"web"}],"providerRef":{"name":"web"}}}
observed: {"apiVersion":"notification.toolkit.fluxcd.io/v1beta3","kind":"Alert","metadata":{"annotations":{"kinterpret/digest":"76f5449d4171c3ca0eb0e7a8c30fb751","resourcetemplate.karmada.io/managed-annotations":"kinterpret/digest,resourcetemplate.karmada.io/managed-annotations,resourcetemplate.karmada.io/managed-labels","resourcetemplate.karmada.io/managed-labels":""},"creationTimestamp":"2027-01-04T04:54:08Z","generation":1,"managedFields":[{"apiVersion":"notification.toolkit.fluxcd.io/v1beta3","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:kinterpret/digest":{},"f:resourcetemplate.karmada.io/managed-annotations":{},"f:resourcetemplate.karmada.io/managed-labels":{}}},"f:spec":{"f:eventSources":{},"f:providerRef":{"f:name":{}}}},"manager":"hub-sync","operation":"Apply","time":"2027-01-04T04:54:08Z"}],"name":"web","namespace":"alert-copy-1","resourceVersion":"233","uid":"bffa3c0d-9eb9-43c9-9104-d80540f8d743"},"spec":{"eventSeverity":"info","eventSources":[{"kind":"GitRepository","name":"web"}],"providerRef":{"name":"web"}}}
