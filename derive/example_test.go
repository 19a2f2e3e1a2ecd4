package derive_test

import (
	"context"
	"fmt"
	"os"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/derive"
)

func ExampleNewSource() {
	content, _ := os.ReadFile("../examples/tutorial/crd.yaml")
	crd := &apiextensionsv1.CustomResourceDefinition{}
	_ = yaml.Unmarshal(content, crd)

	derived, _ := derive.NewSource([]*apiextensionsv1.CustomResourceDefinition{crd})
	in, _ := kinterpret.New(kinterpret.WithFallbacks(derived))

	renderer := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "media.example.com/v1", "kind": "Renderer", "spec": map[string]any{"workers": int64(6)},
	}}
	replicas, _, err := in.GetReplicas(context.Background(), renderer)
	fmt.Println(replicas, err)
	// Output: 6 <nil>
}
