package application

import (
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// labelIndex finds the sets of labels that a selector matches, without trying each. It holds them under numbers of the caller's.
type labelIndex struct {
	index *dependency.Index
	// numbers has the caller's for each entry, whose name is its position here.
	numbers *[]int
}

func newLabelIndex() labelIndex {
	return labelIndex{dependency.NewIndex(dependency.Options{}), new([]int)}
}

func (x labelIndex) add(number int, apiVersion, kind, namespace string, labels map[string]string) {
	ref := dependency.Ref{APIVersion: apiVersion, Kind: kind, Namespace: kinds.NamespaceOrDefault(namespace), Name: strconv.Itoa(len(*x.numbers))}
	*x.numbers = append(*x.numbers, number)
	_, _ = x.index.SetObject(dependency.Object{Ref: ref, Labels: labels}) // Only dependencies can be refused.
}

func (x labelIndex) addPod(number int, namespace string, labels map[string]string) {
	x.add(number, "v1", podKind.Kind, namespace, labels)
}

// matching returns the numbers in order, each once. A nil or invalid selector matches none.
func (x labelIndex) matching(wanted v1alpha1.DependentObjectReference) (numbers []int) {
	wanted.Namespace = kinds.NamespaceOrDefault(wanted.Namespace)
	refs, _ := x.index.Resolve(wanted)
	for _, ref := range refs {
		entry, _ := strconv.Atoi(ref.Name)
		numbers = append(numbers, (*x.numbers)[entry])
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func (x labelIndex) matchingPods(namespace string, selector *metav1.LabelSelector) []int {
	return x.matching(v1alpha1.DependentObjectReference{APIVersion: "v1", Kind: podKind.Kind, Namespace: namespace, LabelSelector: selector})
}
