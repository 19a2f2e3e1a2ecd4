controller: "cloudnative-pg v1.30.0"
tried:
- {"name":"dependencies"}
- {"name":"prepare"}
- {"name":"retain","changes":[{}]}
- {"name":"suspend","changes":[{"/spec/suspend":true}]}
- {"name":"resume","changes":[{"/spec/suspend":false}]}
- {"name":"hold","changes":[{"/spec/suspend":true}]}
- {"name":"release","changes":[{"/spec/suspend":false}]}
- {"name":"prune","changes":[{"/metadata/creationTimestamp":null,"/metadata/generation":null,"/metadata/managedFields":null,"/metadata/resourceVersion":null,"/metadata/uid":null,"/status":null}]}
template: {"apiVersion":"postgresql.cnpg.io/v1","kind":"ScheduledBackup","metadata":{"name":"nightly","namespace":"scheduledbackup"},"spec":{"cluster":{"name":"db"},"schedule":"*/20 * * * * *"}}
observed: {"apiVersion":"postgresql.cnpg.io/v1","kind":"ScheduledBackup","metadata":{"annotations":{"kinterpret/digest":"f7b5780088eaf422eaf7d398a86c3828","resourcetemplate.karmada.io/managed-annotations":"kinterpret/digest,resourcetemplate.karmada.io/managed-annotations,resourcetemplate.karmada.io/managed-labels","resourcetemplate.karmada.io/managed-labels":""},"creationTimestamp":"2027-01-02T17:55:15Z","generation":1,"managedFields":[{"apiVersion":"postgresql.cnpg.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:kinterpret/digest":{},"f:resourcetemplate.karmada.io/managed-annotations":{},"f:resourcetemplate.karmada.io/managed-labels":{}}},"f:spec":{"f:cluster":{"f:name":{}},"f:schedule":{}}},"manager":"hub-sync","operation":"Apply","time":"2027-01-02T17:55:15Z"},{"apiVersion":"postgresql.cnpg.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:lastCheckTime":{},"f:lastScheduleTime":{},"f:nextScheduleTime":{}}},"manager":"manager","operation":"Update","subresource":"status","time":"2027-01-02T17:55:20Z"}],"name":"nightly","namespace":"scheduledbackup-copy-1","resourceVersion":"1262","uid":"eba61f89-41d5-4332-b9f2-cf8bf3b8bfdb"},"spec":{"backupOwnerReference":"none","cluster":{"name":"db"},"method":"barmanObjectStore","schedule":"*/20 * * * * *"},"status":{"lastCheckTime":"2027-01-02T17:55:20Z","lastScheduleTime":"2027-01-02T17:55:20Z","nextScheduleTime":"2027-01-02T17:55:40Z"}}
