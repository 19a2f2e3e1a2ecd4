package lua_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

type customizations = []*v1alpha1.ResourceInterpreterCustomization

// customization gives one script to every hook.
func customization(name, apiVersion, kind, script string, ops ...v1alpha1.InterpreterOperation) *v1alpha1.ResourceInterpreterCustomization {
	c := &v1alpha1.ResourceInterpreterCustomization{ObjectMeta: metav1.ObjectMeta{Name: name}}
	c.Spec.Target.APIVersion, c.Spec.Target.Kind = apiVersion, kind
	if len(ops) == 0 {
		ops = v1alpha1.Operations()
	}
	for _, op := range ops {
		c.Spec.Customizations.SetScript(op, script)
	}
	return c
}

func sourceOf(script string, opts ...lua.Option) (*lua.Source, error) {
	return lua.NewSource(customizations{customization("widgets", "example.com/v1", "Widget", script)}, opts...)
}

func running(t testing.TB, script string, opts ...lua.Option) *interpreter.Interpreter {
	t.Helper()
	// A loaded machine must not fail a test that is not about time.
	source, err := sourceOf(script, append([]lua.Option{lua.WithTimeLimit(patience)}, opts...)...)
	require.NoError(t, err)
	return interpreter.New(source)
}

// widget returns an object with the fields of a JSON object's text.
func widget(t testing.TB, fields string) *unstructured.Unstructured {
	t.Helper()
	obj := &unstructured.Unstructured{}
	require.NoError(t, utiljson.Unmarshal([]byte(fields), &obj.Object))
	obj.SetAPIVersion("example.com/v1")
	obj.SetKind("Widget")
	return obj
}

// evaluate runs a function body on obj, and returns its first result as JSON.
func evaluate(t testing.TB, body, obj string, opts ...lua.Option) (string, error) {
	t.Helper()
	script := `local kube, kit = require("kube"), require("kit") local function body(obj) ` + body + `
		end function ReflectStatus(obj) return { value = body(obj) } end`
	status, err := running(t, script, opts...).ReflectStatus(t.Context(), widget(t, obj))
	if err != nil {
		return "", err
	}
	var result struct{ Value json.RawMessage }
	require.NoError(t, json.Unmarshal(status.Raw, &result))
	return string(result.Value), nil
}

// examples maps a function body to its result as JSON, "" for nil, or "error: " and part of the message.
type examples map[string]string

func (e examples) run(t *testing.T, obj string, opts ...lua.Option) {
	for body, want := range e {
		t.Run(body, func(t *testing.T) {
			got, err := evaluate(t, body, obj, opts...)
			if message, fails := strings.CutPrefix(want, "error: "); fails {
				require.ErrorContains(t, err, message)
				require.NotContains(t, err.Error(), "panic")
				return
			}
			require.NoError(t, err)
			require.Equal(t, want, got)
		})
	}
}

const patience = time.Minute
