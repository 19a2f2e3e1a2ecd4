package podtemplate

import (
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// growEach fills value a step at a time, at every depth, and calls check after each step.
func growEach(value reflect.Value, check func()) {
	set := func(to reflect.Value) {
		value.Set(to.Convert(value.Type()))
		check()
	}
	switch value.Kind() {
	case reflect.String:
		set(reflect.ValueOf("text"))
	case reflect.Bool:
		set(reflect.ValueOf(true))
	case reflect.Pointer:
		set(reflect.New(value.Type().Elem()))
		growEach(value.Elem(), check)
	case reflect.Slice:
		set(reflect.MakeSlice(value.Type(), 0, 0))
		set(reflect.MakeSlice(value.Type(), 1, 1))
		growEach(value.Index(0), check)
	case reflect.Map:
		set(reflect.MakeMap(value.Type()))
		key, item := reflect.ValueOf("key").Convert(value.Type().Key()), reflect.New(value.Type().Elem()).Elem()
		store := func() {
			value.SetMapIndex(key, item)
			check()
		}
		store()
		growEach(item, store)
	case reflect.Struct:
		growStruct(value, set, check)
	default:
		set(reflect.ValueOf(1))
	}
}

func growStruct(value reflect.Value, set func(reflect.Value), check func()) {
	switch value.Type() {
	case quantityType:
		set(reflect.ValueOf(resource.MustParse("0.5")))
		set(reflect.ValueOf(resource.MustParse("500m")))
	case timeType:
		set(reflect.ValueOf(metav1.Unix(1000, 0)))
		set(reflect.ValueOf(metav1.NewTime(time.Unix(1000, 0).In(time.FixedZone("east", 3600)))))
	default:
		for i := range value.NumField() {
			growEach(value.Field(i), check)
		}
	}
}

func TestEveryFieldIsComparedAsKubernetesDoes(t *testing.T) {
	before, after := &corev1.PodTemplateSpec{}, &corev1.PodTemplateSpec{}
	verdicts := map[bool]int{}
	growEach(reflect.ValueOf(after).Elem(), func() {
		want := equality.Semantic.DeepEqual(before, after)
		require.Equal(t, want, isSame(reflect.ValueOf(before), reflect.ValueOf(after)), after)
		verdicts[want]++
		before = after.DeepCopy()
	})
	assert.Greater(t, verdicts[true], 50)
	assert.Greater(t, verdicts[false], 500)
}
