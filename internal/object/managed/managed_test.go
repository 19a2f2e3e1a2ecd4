package managed_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/testing/jsontest"
)

func managedObject(t *testing.T, text string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte("apiVersion: apps/v1\nkind: Deployment\n"+text), obj))
	return obj
}

const managedMember = `
metadata:
  annotations: {mesh: injected, other: theirs}
  finalizers: [first, mesh]
  managedFields:
  - manager: autoscaler
    subresource: scale
    fieldsV1: {"f:spec": {"f:replicas": {}}}
  - manager: autoscaler
    subresource: status
    fieldsV1: {"f:status": {"f:replicas": {}}}
  - manager: injector
    fieldsV1:
      f:metadata:
        f:annotations: {".": {}, "f:mesh": {}}
        f:finalizers: {'v:"mesh"': {}}
      f:spec:
        f:selector: {}
        f:granular: {}
        f:containers:
          k:{"name":"proxy"}: {".": {}, "f:name": {}}
          k:{"name":"removed"}: {"f:image": {}}
          k:{"name":"app"}:
            f:ports:
              k:{"containerPort":53,"protocol":"TCP"}: {"f:hostPort": {}}
              k:{"containerPort":53,"protocol":"UDP"}: {".": {}}
  - manager: hub
    fieldsV1: {"f:spec": {"f:granular": {"f:hub": {}}, "f:containers": {'k:{"name":"proxy"}': {"f:image": {}}}}}
spec:
  replicas: 9007199254740993
  selector: {atomic: member}
  granular: {hub: old}
  containers:
  - {name: proxy, image: proxy}
  - {name: app, image: old, ports: [{containerPort: 53, protocol: TCP, hostPort: 1}, {containerPort: 53, protocol: UDP}]}
  - {name: removed, image: patched}
status: {replicas: 1}
`

func TestRetainManaged(t *testing.T) {
	desired := managedObject(t, `
spec: {replicas: 1, selector: {hub: x}, granular: {hub: new}, containers: [{name: app, image: new, ports: [{containerPort: 53}]}]}`)
	observed := managedObject(t, managedMember)
	want := managedObject(t, `
metadata: {annotations: {mesh: injected}, finalizers: [mesh]}
spec:
  replicas: 9007199254740993
  selector: {atomic: member}
  granular: {hub: new}
  containers:
  - {name: proxy, image: proxy}
  - {name: app, image: new, ports: [{containerPort: 53, hostPort: 1}, {containerPort: 53, protocol: UDP}]}`)
	before := desired.DeepCopy()
	for _, input := range []*unstructured.Unstructured{desired, want} {
		got, err := builtin.RetainManaged(input, observed, "autoscaler", "injector")
		require.NoError(t, err)
		require.Equal(t, want, got)
		require.Empty(t, jsontest.Shared([]any{input, observed}, got))
	}
	require.Equal(t, before, desired)

	untouched, err := builtin.RetainManaged(desired, observed, "nobody")
	require.NoError(t, err)
	require.Equal(t, desired, untouched)

	c := &v1alpha1.ResourceInterpreterCustomization{}
	c.Spec.Target.APIVersion, c.Spec.Target.Kind = "apps/v1", "Deployment"
	c.Spec.Customizations.SetScript(v1alpha1.InterpreterOperationRetain,
		`function Retain(desired, observed) require("kit").retainManaged(desired, observed, "autoscaler", "injector") return desired end`)
	in, err := kinterpret.New(kinterpret.WithCustomizations(c))
	require.NoError(t, err)
	scripted, err := in.Retain(t.Context(), desired, observed)
	require.NoError(t, err)
	require.Equal(t, want, scripted)
}

func TestRetainManagedLetsTheHubFillAnEmptyStruct(t *testing.T) {
	observed := managedObject(t, `
metadata: {managedFields: [{manager: operator, fieldsV1: {"f:spec": {"f:resources": {}, "f:strategy": {}, "f:args": {}}}}]}
spec: {resources: {}, strategy: {}, args: []}`)
	got, err := builtin.RetainManaged(managedObject(t, `spec: {resources: {limits: {cpu: 1}}, args: [a]}`), observed, "operator")
	require.NoError(t, err)
	require.Equal(t, managedObject(t, `spec: {resources: {limits: {cpu: 1}}, strategy: {}, args: []}`), got)
}

func TestRetainManagedBoundsPairing(t *testing.T) {
	for count, message := range map[int]string{16: "", 17: "more than 16 keys"} {
		var keys []string
		for i := range count {
			keys = append(keys, fmt.Sprintf(`"k%d":1`, i))
		}
		observed := managedObject(t, `list: [{}]
metadata: {managedFields: [{manager: m, fieldsV1: {"f:list": {'k:{`+strings.Join(keys, ",")+`}': {}}}}]}`)
		_, err := builtin.RetainManaged(observed, observed, "m")
		if message != "" {
			require.ErrorContains(t, err, message)
			continue
		}
		require.NoError(t, err)
		_, err = builtin.RetainManaged(managedObject(t, `list: [{"k0":1,"k1":1}, {`+strings.Join(keys, "}, {")+`}]`), observed, "m")
		require.ErrorContains(t, err, "lack keys in more than 16 ways")
	}
}

func TestRetainManagedRefusesMalformedFields(t *testing.T) {
	for fields, message := range map[string]string{
		`text`: "observed: metadata.managedFields: want a list",
		`[{manager: m, fieldsV1: {"k:{broken": {}}}]`: "observed: metadata.managedFields[0].fieldsV1: not a set of fields",
		`[{manager: m, fieldsV1: {"f:a": 1}}]`:        "observed: metadata.managedFields[0].fieldsV1: not a set of fields",
	} {
		_, err := builtin.RetainManaged(managedObject(t, ""), managedObject(t, "metadata: {managedFields: "+fields+"}"), "m")
		require.ErrorContains(t, err, message)
	}
	random := jsontest.NewGenerator(1)
	for range 1000 {
		desired, observed := managedObject(t, managedMember), managedObject(t, managedMember)
		random.Damage(desired.Object)
		random.Damage(observed.Object)
		require.NotPanics(t, func() { _, _ = builtin.RetainManaged(desired, observed, "autoscaler", "injector") })
	}
}
