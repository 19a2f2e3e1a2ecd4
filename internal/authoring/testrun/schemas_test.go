package testrun_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

const gizmoCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gizmos.demo.io}
spec:
  group: demo.io
  names: {kind: Gizmo, plural: gizmos}
  versions:
  - name: v1
    served: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, required: [image], properties: {image: {type: string}, size: {type: integer, minimum: 2}}}
          status:
            type: object
            required: [phase]
            properties: {phase: {type: string, enum: [Up, Down]}, ready: {type: integer}}
            x-kubernetes-validations: [{rule: "self.phase == 'Up' || !has(self.ready)", message: only what is up is ready}]
`

func TestResultsMustFitTheCRD(t *testing.T) {
	const gizmo = "desiredObj: {apiVersion: demo.io/v1, kind: Gizmo, "
	merging := func(statement string) string {
		return clitest.GizmoRules("statusAggregation", "function AggregateStatus(g) "+statement+" return g end")
	}
	const merge = "operation: AggregateStatus\n" + gizmo + "spec: {image: a}, status: {}}\n"
	for _, test := range []struct{ rules, testCase, want string }{
		{merging(`g.status = {phase = "Up", ready = 1}`), merge, ""},
		{merging(`g.status = {phase = "Up"}`), "operation: AggregateStatus\n" + gizmo + "spec: {odd: 1}}\n", ""},
		{merging(`g.status = {phase = "Up", redy = 1}`), merge, "the result: the API server would prune status.redy"},
		{merging(`g.status = {ready = 1}`), merge, "would refuse it: status.phase: Required value"},
		{merging(`g.status = {phase = "Mixed"}`), merge, `status.phase: Unsupported value: "Mixed"`},
		{merging(`g.status = {redy = 1}`), merge, "schema lacks\n    the result: the API server would refuse it: status.phase"},
		{merging(`g.status = {phase = "Down", ready = 1}`), merge, "only what is up is ready"},
		{
			clitest.GizmoRules("division", "function Divide(part, whole, share) part.spec.size = share(whole.spec.size) return part end"),
			"operation: Divide\nweights: {east: 2, west: 1}\n" + gizmo + "spec: {size: 3}}\n",
			"the part for west: the API server would refuse it: spec.size: Invalid value: 1",
		},
	} {
		clitest.InFolder(t, map[string]string{"crd.yaml": gizmoCRD, "gizmo/rules.yaml": test.rules, "gizmo/testdata/a.yaml": test.testCase})
		clitest.Run(t, "test", "gizmo").Succeeded(t)
		got := clitest.Run(t, "test", "gizmo", "--crd", "crd.yaml", "--update")
		if test.want == "" {
			got.Succeeded(t)
			continue
		}
		assert.Equal(t, 1, got.Code, test.want)
		assert.Contains(t, got.Stdout, test.want)
		assert.Equal(t, test.testCase, clitest.ContentOf(t, "gizmo/testdata/a.yaml"), "a refused result is not recorded")
	}
}

func TestWhatInitWritesFitsAStrictCRD(t *testing.T) {
	head, _, _ := strings.Cut(gizmoCRD, "          spec:")
	clitest.InFolder(t, map[string]string{"crd.yaml": head + `          spec:
            type: object
            properties: {size: {type: integer, minimum: 2, multipleOf: 2}, suspend: {type: boolean}}
          status:
            type: object
            properties:
              size: {type: integer}
              observedGeneration: {type: integer, minimum: 1}
              conditions: {type: array, items: {type: object, properties: {type: {type: string}, status: {type: string}}}}
    subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
`})
	clitest.Run(t, "init", "--crd", "crd.yaml").Succeeded(t)
	assert.Contains(t, clitest.Run(t, "test", "gizmo", "--crd", "crd.yaml", "-v").Succeeded(t), "divides")
	clitest.Run(t, "check", "gizmo", "--strict").Succeeded(t)
}
