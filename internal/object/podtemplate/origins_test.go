package podtemplate

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
)

func TestItemsAreTracedToTheirOrigins(t *testing.T) {
	variables := func(text string) reflect.Value {
		var list []corev1.EnvVar
		for item := range strings.FieldsSeq(text) {
			name, value, _ := strings.Cut(item, "=")
			list = append(list, corev1.EnvVar{Name: name, Value: value})
		}
		return reflect.ValueOf(list)
	}
	for _, c := range []struct {
		key, before, after string
		want               []int
	}{
		{"name", "a=1 b=2", "c=3 b=4 a=1", []int{noOrigin, 1, 0}},
		{"name", "a=1 a=2", "a=2 a=1", []int{1, 0}},
		{"name", "a=1 a=2", "a=2", []int{1}},
		{"name", "a=1", "a=2 a=1", []int{noOrigin, 0}},
		{"name", "a=1 b=2", "renamed=2 a=3", []int{1, 0}},
		{"", "a=1 b=2", "a=1 b=2 a=1", []int{0, 1, noOrigin}},
		{"", "a=1 b=2 c=3", "a=1 c=3 d=4", []int{0, 2, 1}},
		{"", "a=1 b=2", "b=3", []int{noOrigin}},
	} {
		assert.Equal(t, c.want, change{variables(c.before), variables(c.after)}.origins(c.key), "%+v", c)
	}
}
