package karmada

const ofFirstSpec = `"observedGeneration":1,"lastTransitionTime":"2027-01-02T00:00:00Z"`

// wellStatuses are those of the objects that have failover, while all is well.
var wellStatuses = map[string]string{
	"Cluster ha/pg":          `{"phase":"Cluster in healthy state","instances":3,"readyInstances":3}`,
	"Kafka ha/kafka":         `{"observedGeneration":1,"conditions":[{"type":"Ready","status":"True"}]}`,
	"VirtualMachine ha/vm":   `{"printableStatus":"Running","ready":true,"conditions":[{"type":"Ready","status":"True"}]}`,
	"Cluster ha/capi":        `{"observedGeneration":1,"conditions":[{"type":"Available","status":"True","reason":"Available","message":"",` + ofFirstSpec + `}]}`,
	"PipelineRun ha/billing": `{"conditions":[{"type":"Succeeded","status":"Unknown","reason":"Running"}]}`,
	"Prometheus ha/prom": `{"replicas":2,"updatedReplicas":2,"availableReplicas":2,"unavailableReplicas":0,"paused":false,"conditions":[
		{"type":"Available","status":"True",` + ofFirstSpec + `},{"type":"Reconciled","status":"True",` + ofFirstSpec + `}]}`,
}

// troubledStatuses made Karmada delete each of these objects, and create it anew in the other member.
var troubledStatuses = map[string]string{
	"Cluster ha/pg":          `{"phase":"Upgrading cluster","phaseReason":"Restarting instance pg-3","readyInstances":2}`,
	"Kafka ha/kafka":         `{"conditions":[{"type":"NotReady","status":"True","reason":"TimeoutException","message":"Exceeded timeout"}]}`,
	"VirtualMachine ha/vm":   `{"printableStatus":"Starting","ready":false,"conditions":[{"type":"Ready","status":"False","reason":"GuestNotRunning"}]}`,
	"Cluster ha/capi":        `{"conditions":[{"type":"Available","status":"False","reason":"NotAvailable","message":"probe failed",` + ofFirstSpec + `}]}`,
	"PipelineRun ha/billing": `{"completionTime":"2027-01-02T00:00:00Z","conditions":[{"type":"Succeeded","status":"False","reason":"Failed"}]}`,
	"Prometheus ha/prom": `{"availableReplicas":1,"unavailableReplicas":1,"conditions":[
		{"type":"Available","status":"Degraded","reason":"SomePodsNotReady",` + ofFirstSpec + `},{"type":"Reconciled","status":"True",` + ofFirstSpec + `}]}`,
}

const completedJobSet = `{"terminalState":"Completed","conditions":[
	{"type":"Completed","status":"True","reason":"AllJobsCompleted","message":"",` + ofFirstSpec + `}]}`
