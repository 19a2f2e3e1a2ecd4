package manifest

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// isList tells a list from a resource whose kind happens to end in List, which has a name.
func isList(content map[string]any) bool {
	obj := unstructured.Unstructured{Object: content}
	_, hasItems := content[ListKey]
	isTypedList := hasItems && strings.HasSuffix(obj.GetKind(), "List") && obj.GetName() == ""
	return obj.GetKind() == "List" || isTypedList
}

// giveType gives an item its list's type, which an API server leaves out of the items.
func giveType(item, list map[string]any) {
	listKind, _ := list["kind"].(string)
	kind := strings.TrimSuffix(listKind, "List")
	if kind != "" && item["kind"] == nil && item["apiVersion"] == nil {
		item["kind"], item["apiVersion"] = kind, list["apiVersion"]
	}
}

// ListOf parses a document from which the items have been taken out. It returns nil unless that is a list, for [Part.List].
func ListOf(rest []byte) map[string]any {
	p := parser{converter: converter{file: newFile("", rest, 0)}}
	if p.refuse() != nil {
		return nil
	}
	roots, err := jsonRoots(p.file, rest, 0)
	if err != nil {
		roots, err = p.yamlRoots(p.file.Text, 0)
	}
	if err != nil || len(roots) != 1 {
		return nil
	}
	value, _ := p.convert(roots[0], 0)
	content, _ := value.(map[string]any)
	items, hasItems := content[ListKey]
	if !hasItems || !jsonvalue.IsEmpty(items) || !isList(content) {
		return nil
	}
	return content
}
