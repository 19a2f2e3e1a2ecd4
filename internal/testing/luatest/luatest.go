// Package luatest runs small scripts for the tests of the Lua source and its modules.
package luatest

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

// Customizations is a set of them.
type Customizations = []*v1alpha1.ResourceInterpreterCustomization

// Customization gives one script to every hook.
func Customization(name, apiVersion, kind, script string, ops ...v1alpha1.InterpreterOperation) *v1alpha1.ResourceInterpreterCustomization {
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

// SourceOf gives one script to every hook of Widget.
func SourceOf(script string, opts ...lua.Option) (*lua.Source, error) {
	return lua.NewSource(Customizations{Customization("widgets", "example.com/v1", "Widget", script)}, opts...)
}

// Running is an interpreter with only that source.
func Running(t testing.TB, script string, opts ...lua.Option) *interpreter.Interpreter {
	t.Helper()
	// A loaded machine must not fail a test that is not about time.
	source, err := SourceOf(script, append([]lua.Option{lua.WithTimeLimit(Patience)}, opts...)...)
	require.NoError(t, err)
	return interpreter.New(source)
}

// Widget returns an object with the fields of a JSON object's text.
func Widget(t testing.TB, fields string) *unstructured.Unstructured {
	t.Helper()
	obj := &unstructured.Unstructured{}
	require.NoError(t, utiljson.Unmarshal([]byte(fields), &obj.Object))
	obj.SetAPIVersion("example.com/v1")
	obj.SetKind("Widget")
	return obj
}

// Evaluate runs a function body on obj, and returns its first result as JSON.
func Evaluate(t testing.TB, body, obj string, opts ...lua.Option) (string, error) {
	t.Helper()
	script := `local kube, kit = require("kube"), require("kit") local function body(obj) ` + body + `
		end function ReflectStatus(obj) return { value = body(obj) } end`
	status, err := Running(t, script, opts...).ReflectStatus(t.Context(), Widget(t, obj))
	if err != nil {
		return "", err
	}
	var result struct{ Value json.RawMessage }
	require.NoError(t, json.Unmarshal(status.Raw, &result))
	return string(result.Value), nil
}

// Examples maps a function body to its result as JSON, "" for nil, or "error: " and part of the message.
type Examples map[string]string

// Run evaluates each on obj.
func (e Examples) Run(t *testing.T, obj string, opts ...lua.Option) {
	for body, want := range e {
		t.Run(body, func(t *testing.T) {
			got, err := Evaluate(t, body, obj, opts...)
			message, fails := strings.CutPrefix(want, "error: ")
			if fails {
				require.ErrorContains(t, err, message)
				require.NotContains(t, err.Error(), "panic")
				return
			}
			require.NoError(t, err)
			require.Equal(t, want, got)
		})
	}
}

// Patience is a time limit that no test reaches.
const Patience = time.Minute
