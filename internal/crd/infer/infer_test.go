package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/testcase"
	"github.com/kinterpret/kinterpret/interpreter"
)

type crds = []*apiextensionsv1.CustomResourceDefinition

// definition has one version, of which more is the YAML.
func definition(t *testing.T, more string) *apiextensionsv1.CustomResourceDefinition {
	crd := &apiextensionsv1.CustomResourceDefinition{}
	text := "spec: {group: demo.io, names: {kind: Widget}, versions: [{name: v1, served: true, " + strings.Join(strings.Fields(more), " ") + "}]}"
	require.NoError(t, yaml.Unmarshal([]byte(text), crd))
	return crd
}

func withSchema(properties string) string {
	return "schema: {openAPIV3Schema: {properties: {" + properties + "}}}"
}

const (
	podSpec     = "{properties: {containers: {items: {properties: {image: {}}}}}}"
	podTemplate = "{properties: {spec: " + podSpec + "}}"
	conditions  = "conditions: {items: {properties: {type: {}, status: {}, message: {}}}}"
	scale       = "subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.now.size}}"
)

func offered(t *testing.T, crd *apiextensionsv1.CustomResourceDefinition) string {
	source, err := derive.NewSource(crds{crd})
	require.NoError(t, err)
	hooks, err := source.Hooks(t.Context(), schema.GroupVersionKind{Group: "demo.io", Version: "v1", Kind: "Widget"})
	require.NoError(t, err)
	var functions []string
	for _, op := range v1alpha1.Operations() {
		if hooks.Has(op) {
			functions = append(functions, op.Function())
		}
	}
	return strings.Join(functions, " ")
}

func TestOffersOnlyWhatItHasEvidenceFor(t *testing.T) {
	const generation = "status: {properties: {observedGeneration: {type: integer}}}"
	for version, want := range map[string]string{
		"storage: true": "",
		scale:           "GetReplicas ReviseReplica AggregateStatus",
		withSchema("spec: {properties: {replicas: {type: integer}}}"):                                                "",
		withSchema("spec: {properties: {pod: " + podTemplate + "}}"):                                                 "GetComponents GetDependencies",
		withSchema("status: {properties: {pod: " + podTemplate + "}}"):                                               "",
		withSchema("spec: {properties: {containers: {items: {type: string}}}}"):                                      "",
		withSchema("status: {properties: {" + conditions + "}}"):                                                     "AggregateStatus InterpretHealth",
		withSchema("status: {properties: {conditions: {items: {properties: {type: {}, status: {type: boolean}}}}}}"): "",
		"subresources: {scale: {specReplicasPath: '.spec.pools[0].size'}}":                                           "",
		withSchema(generation):                                                                   "",
		"subresources: {status: {}}, " + withSchema(generation):                                  "ReflectStatus AggregateStatus InterpretHealth",
		scale + ", " + withSchema("spec: {properties: {storage: {}}}"):                           "GetReplicas AggregateStatus",
		scale + ", " + withSchema("spec: {properties: {volumeClaimTemplates: {}}}"):              "GetReplicas AggregateStatus",
		scale + ", " + withSchema("spec: {properties: {runPolicy: {}}}"):                         "GetReplicas AggregateStatus",
		scale + ", " + withSchema("spec: {properties: {mode: {enum: [deployment, daemonset]}}}"): "AggregateStatus",
		"subresources: {scale: {specReplicasPath: .kind, statusReplicasPath: '..'}}":             "",
	} {
		require.Equal(t, want, offered(t, definition(t, version)), version)
	}
}

func TestRecursiveAndHugeSchemasGiveNoHooks(t *testing.T) {
	recursive := definition(t, scale+", "+withSchema("spec: {}"))
	properties := recursive.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties
	properties["spec"], properties["twin"] = apiextensionsv1.JSONSchemaProps{Properties: properties}, apiextensionsv1.JSONSchemaProps{Properties: properties}
	require.Empty(t, offered(t, recursive))

	huge := definition(t, scale+", "+withSchema("spec: {}"))
	level := apiextensionsv1.JSONSchemaProps{}
	for range 30 {
		level = apiextensionsv1.JSONSchemaProps{Properties: map[string]apiextensionsv1.JSONSchemaProps{"a": level, "b": level}}
	}
	huge.Spec.Versions[0].Schema.OpenAPIV3Schema = &level
	require.Empty(t, offered(t, huge))

	_, err := derive.NewSource(crds{nil})
	require.Error(t, err)
}

func TestAnswers(t *testing.T) {
	source, err := derive.NewSource(crds{definition(t, scale+", "+withSchema(`
		spec: {properties: {size: {default: 2}, "odd.\"name\\": `+podTemplate+`}},
		groups: {items: {properties: {name: {}, replicas: {type: integer}, roles: {additionalProperties: `+podSpec+`}}}},
		status: {required: [readyReplicas], properties: {readyReplicas: {type: integer}, observedGeneration: {type: string}, `+conditions+`}}`))})
	require.NoError(t, err)
	const (
		widget = "apiVersion: demo.io/v1, kind: Widget, metadata: {namespace: shop, generation: 2}"
		pod    = "{serviceAccountName: robot, containers: [{resources: {requests: {cpu: 1}}}]}"
		needs  = "{resourceRequest: {cpu: 1}}"
		full   = widget + `, spec: {size: 3, "odd.\"name\\": {spec: ` + pod + `}}, groups: [{name: g, replicas: 4, roles: {r: ` + pod + `}}, {roles: {s: {}}}]`
		report = `{generation: 7, observedGeneration: "7", resourceTemplateGeneration: 2, now: {size: 2}, conditions: [{type: Ready, status: "%s"}]}`
	)
	health := func(status, output string) string {
		return "operation: InterpretHealth, observedObj: {" + widget + ", status: " + status + "}, output: " + output
	}
	for _, text := range []string{
		"operation: InterpretReplica, desiredObj: {" + widget + "}, output: {replica: 2, requires: null}",
		"operation: InterpretReplica, desiredObj: {" + full + "}, output: {replica: 3, requires: " + needs + "}",
		"operation: ReviseReplica, inputReplicas: 5, desiredObj: {" + widget + "}, output: {revised: {" + widget + ", spec: {size: 5}}}",
		"operation: InterpretComponent, desiredObj: {" + full + `}, output: {components: [{name: g-r, replicas: 4, replicaRequirements: ` + needs +
			`}, {name: roles-2-s, replicas: 1}, {name: "odd.\"name\\", replicas: 3, replicaRequirements: ` + needs + "}]}",
		"operation: InterpretDependency, desiredObj: {" + full + "}, output: {dependencies: [{apiVersion: v1, kind: ServiceAccount, namespace: shop, name: robot}]}",
		health(`null`, "{healthy: false, state: Progressing}"),
		health(`{observedGeneration: "2"}`, "{healthy: true}"),
		health(`{observedGeneration: "1", conditions: [{type: Ready, status: "True"}]}`, "{healthy: false, state: Progressing}"),
		health(`{conditions: [{type: Ready, status: "True"}]}`, "{healthy: true, state: Healthy}"),
		health(`{conditions: [{type: Ready, status: "True", observedGeneration: 1}]}`, "{healthy: false}"),
		health(`{conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True"}]}`, "{healthy: true, state: Progressing}"),
		health(`{conditions: [{type: Stalled, status: "True", reason: NoDisk}]}`, "{healthy: false, state: Degraded, message: NoDisk}"),
		"operation: AggregateStatus, desiredObj: {" + widget + "}, statusItems: [{clusterName: a, status: " + fmt.Sprintf(report, "True") + "}, {clusterName: b, status: " + fmt.Sprintf(report, "False") +
			"}], output: {aggregatedStatus: {" + widget + `, status: {now: {size: 4}, readyReplicas: 0, observedGeneration: "2", conditions: [{type: Ready, status: "False", message: "b="}]}}}`,
	} {
		file, err := manifest.Parse("case", []byte("---\n{"+text+"}"))
		require.NoError(t, err)
		require.NoError(t, testcase.Parse(file.Documents[0]).Run(t.Context(), interpreter.New(source), testcase.Options{}), text)
	}
}

func TestComponentsHaveTheirOwnNamesAndCounts(t *testing.T) {
	const (
		group = "{properties: {name: {type: string}, replicas: {type: integer}, template: " + podTemplate + "}}"
		pods  = "template: {spec: {}}"
	)
	source, err := derive.NewSource(crds{definition(t, withSchema(`spec: {properties: {replicas: {type: integer}, template: `+podTemplate+`,
		canary: `+group+`, embedded: {properties: {spec: `+group+`}}, readers: {items: `+group+`}, writers: {items: `+group+`},
		zones: {items: {properties: {name: {type: object}, template: `+podTemplate+`}}}}}`))})
	require.NoError(t, err)
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte(`{apiVersion: demo.io/v1, kind: Widget, spec: {replicas: 10, `+pods+`,
		canary: {replicas: 1, `+pods+`}, embedded: {spec: {replicas: 7, `+pods+`}}, zones: [{name: {a: b}, `+pods+`}],
		readers: [{name: main, replicas: 2, `+pods+`}], writers: [{name: main, replicas: 3, `+pods+`}]}}`), obj))
	components, err := interpreter.New(source).GetComponents(t.Context(), obj)
	require.NoError(t, err)
	require.Equal(t, []v1alpha1.Component{
		{Name: "canary", Replicas: 1}, {Name: "embedded", Replicas: 10}, {Name: "main", Replicas: 20},
		{Name: "widget", Replicas: 10}, {Name: "main-5", Replicas: 30}, {Name: "zones-1", Replicas: 10},
	}, components)
}

func TestDivideSharesTheCountsOfARollout(t *testing.T) {
	source, err := derive.NewSource(crds{definition(t, scale+", "+withSchema(`spec: {properties: {updateStrategy: {properties: {
		partition: {type: integer}, maxSurge: {x-kubernetes-int-or-string: true}, maxUnavailable: {x-kubernetes-int-or-string: true}}}}}`))})
	require.NoError(t, err)
	widget := func(size, partition int) *unstructured.Unstructured {
		return objectOf(t, "Widget", fmt.Sprintf("spec: {size: %d, updateStrategy: {partition: %d, maxSurge: 1, maxUnavailable: 25%%}}", size, partition))
	}
	parts, err := interpreter.New(source).Divide(t.Context(), widget(9, 6), map[string]int64{"a": 2, "b": 1})
	require.NoError(t, err)
	require.Equal(t, map[string]*unstructured.Unstructured{"a": widget(6, 4), "b": widget(3, 2)}, parts)
}

func TestAggregationMakesUpNoFieldThatNoMemberHas(t *testing.T) {
	source, err := derive.NewSource(crds{definition(t, scale+", "+withSchema("status: {properties: {observedGeneration: {type: integer}, "+conditions+"}}"))})
	require.NoError(t, err)
	file, err := manifest.Parse("case", []byte(`---
{operation: AggregateStatus, desiredObj: {apiVersion: demo.io/v1, kind: Widget, metadata: {generation: 2}},
  statusItems: [{clusterName: a, status: {conditions: [{type: Ready, status: "True"}]}}]}`))
	require.NoError(t, err)
	in := interpreter.New(source)
	merged, err := testcase.Parse(file.Documents[0]).Execute(t.Context(), in)
	require.NoError(t, err)
	require.NotContains(t, merged.Object.Object["status"], "observedGeneration")
	health, err := in.InterpretHealth(t.Context(), merged.Object)
	require.NoError(t, err)
	require.True(t, health.Healthy, health.Message)
}

func TestSecretsBesideThePodsAreDependencies(t *testing.T) {
	in, obj := derivedFor(t, "template: "+podTemplate+`, imagePullSecrets: {items: {properties: {name: {}}}},
		login: {properties: {secretKeyRef: {properties: {name: {}}}}}`,
		"{imagePullSecrets: [{name: pull}], login: {secretKeyRef: {name: login}}}")
	dependencies, err := in.GetDependencies(t.Context(), obj)
	require.NoError(t, err)
	var names []string
	for _, dependency := range dependencies {
		names = append(names, dependency.Kind+" "+dependency.Name)
	}
	require.ElementsMatch(t, []string{"Secret login", "Secret pull"}, names)

	in, obj = derivedFor(t, "template: "+podTemplate+", secretRef: {properties: {name: {}, namespace: {}}}", "{}")
	_, err = in.GetDependencies(t.Context(), obj)
	require.ErrorIs(t, err, interpreter.ErrNoHook, "the Secret may lie elsewhere")
}
