package lua_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func ExampleNewSource() {
	rules := &v1alpha1.ResourceInterpreterCustomization{}
	rules.Name = "pools"
	rules.Spec.Target = v1alpha1.CustomizationTarget{APIVersion: "demo.io/v1", Kind: "Pool"}
	rules.Spec.Customizations.SetScript(v1alpha1.InterpreterOperationInterpretReplica, `
		function GetReplicas(obj) return obj.spec.workers + require("site").spares end`)
	source, err := lua.NewSource([]*v1alpha1.ResourceInterpreterCustomization{rules}, lua.WithValue("site", "spares", 1))
	if err != nil {
		log.Fatal(err)
	}

	pool := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "demo.io/v1", "kind": "Pool", "spec": map[string]any{"workers": 4}}}
	replicas, _, err := interpreter.New(source).GetReplicas(context.Background(), pool)
	fmt.Println(replicas, err)
	// Output: 5 <nil>
}
