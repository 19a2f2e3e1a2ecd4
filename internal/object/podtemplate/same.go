package podtemplate

import (
	"maps"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var (
	quantityType = reflect.TypeFor[resource.Quantity]()
	timeType     = reflect.TypeFor[metav1.Time]()
)

// isNone compares quantities by value, and takes nil for empty.
func (c change) isNone() bool { return isSame(c.before, c.after) }

// isSame is [equality.Semantic]'s DeepEqual for the parts of a pod template. That one looks for cycles and
// for a special rule at every field, which took most of an edit's time.
func isSame(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.String:
		return a.String() == b.String()
	case reflect.Bool:
		return a.Bool() == b.Bool()
	case reflect.Int32, reflect.Int64:
		return a.Int() == b.Int()
	case reflect.Pointer:
		if a.IsNil() || b.IsNil() {
			return a.IsNil() == b.IsNil()
		}
		return isSame(a.Elem(), b.Elem())
	case reflect.Slice:
		return a.Len() == b.Len() && areSame(a, b, a.Len(), reflect.Value.Index)
	case reflect.Map:
		return a.Len() == b.Len() && (a.Len() == 0 || haveSameEntries(a, b))
	case reflect.Struct:
		if a.Type() != quantityType && a.Type() != timeType {
			return areSame(a, b, a.NumField(), reflect.Value.Field)
		}
	}
	return a.Equal(b) || equality.Semantic.DeepEqual(a.Interface(), b.Interface())
}

func areSame(a, b reflect.Value, count int, part func(reflect.Value, int) reflect.Value) bool {
	for i := range count {
		if !isSame(part(a, i), part(b, i)) {
			return false
		}
	}
	return true
}

func haveSameEntries(a, b reflect.Value) bool {
	switch entries := a.Interface().(type) {
	case map[string]string:
		return maps.Equal(entries, entriesOf(b))
	case corev1.ResourceList:
		return maps.EqualFunc(entries, b.Interface().(corev1.ResourceList), resource.Quantity.Equal)
	default:
		return equality.Semantic.DeepEqual(entries, b.Interface())
	}
}
