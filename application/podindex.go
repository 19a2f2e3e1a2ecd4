package application

import (
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// podIndex finds the sets of pod labels that a selector matches, without trying each.
// It holds them under numbers of the caller's. No namespace is the default one.
type podIndex struct{ pods *dependency.Index }

// newPodIndex returns an empty index.
func newPodIndex() podIndex { return podIndex{dependency.NewIndex(dependency.Options{})} }

// add sets the labels of a number.
func (x podIndex) add(number int, namespace string, labels map[string]string) {
	ref := dependency.Ref{APIVersion: "v1", Kind: "Pod", Namespace: kinds.NamespaceOrDefault(namespace), Name: strconv.Itoa(number)}
	_, _ = x.pods.SetObject(dependency.Object{Ref: ref, Labels: labels}) // Only dependencies can be refused.
}

// matching returns the matching numbers in order. A nil or invalid selector matches none.
func (x podIndex) matching(namespace string, selector *metav1.LabelSelector) (numbers []int) {
	refs, _ := x.pods.Resolve(v1alpha1.DependentObjectReference{
		APIVersion: "v1", Kind: "Pod", Namespace: kinds.NamespaceOrDefault(namespace), LabelSelector: selector,
	})
	for _, ref := range refs {
		number, _ := strconv.Atoi(ref.Name)
		numbers = append(numbers, number)
	}
	slices.Sort(numbers)
	return numbers
}
