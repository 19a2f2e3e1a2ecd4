package application_test

import "fmt"

// These write the objects of made-up applications. A workload and all that belongs to it have one name.

func document(apiVersion, kind, name, rest string, args ...any) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: app}, %s}", apiVersion, kind, name, fmt.Sprintf(rest, args...))
}

const appNamespace = "{apiVersion: v1, kind: Namespace, metadata: {name: app}}"

func pods(name string) string {
	return fmt.Sprintf("{metadata: {labels: {app: %s}}, spec: {containers: [{name: c, image: i, envFrom: [{configMapRef: {name: %[1]s}}]}]}}", name)
}

func settings(name string) string { return document("v1", "ConfigMap", name, "data: {a: b}") }

func claim(name string) string { return document("v1", "PersistentVolumeClaim", name, "spec: {}") }

// deployment leaves out a count of 0.
func deployment(name string, replicas int) string {
	if replicas == 0 {
		return document("apps/v1", "Deployment", name, "spec: {template: %s}", pods(name))
	}
	return document("apps/v1", "Deployment", name, "spec: {replicas: %d, template: %s}", replicas, pods(name))
}

func database(name string, replicas int) string {
	return document("apps/v1", "StatefulSet", name, "spec: {replicas: %d, template: %s, volumeClaimTemplates: [{metadata: {name: data}}]}", replicas, pods(name))
}

func job(name string, completions int) string {
	return document("batch/v1", "Job", name, "spec: {completions: %d, parallelism: 3, template: %s}", completions, pods(name))
}

func schedule(name string) string {
	return document("batch/v1", "CronJob", name, "spec: {jobTemplate: {spec: {template: %s}}}", pods(name))
}

func autoscaler(name string, minimum, maximum int) string {
	const spec = "spec: {minReplicas: %d, maxReplicas: %d, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: %s}}"
	return document("autoscaling/v2", "HorizontalPodAutoscaler", name, spec, minimum, maximum, name)
}

func budget(name, limit string) string {
	return document("policy/v1", "PodDisruptionBudget", name, "spec: {%s, selector: {matchLabels: {app: %s}}}", limit, name)
}

func service(name string) string {
	return document("v1", "Service", name, "spec: {selector: {app: %s}}", name)
}

func webhook(name string) string {
	return fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: %s},
  webhooks: [{name: w, clientConfig: {service: {namespace: app, name: %[1]s}}}]}`, name)
}
