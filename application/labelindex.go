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
//
// Few kinds are ever selected, and an indexed set takes a kilobyte. So a kind is indexed when it is first asked for.
type labelIndex struct {
	index *dependency.Index
	// byKind has the entries, whose names are their positions here.
	byKind    map[string][]labelled
	isIndexed map[string]bool
}

type labelled struct {
	number                int
	apiVersion, namespace string
	labels                labelList
}

// labelList holds each label's key and then its value. A map of a few takes four times the memory.
type labelList []string

func listLabels(labels map[string]string) labelList {
	list := make(labelList, 0, 2*len(labels))
	for key, value := range labels {
		list = append(list, key, value)
	}
	return list
}

func (l labelList) asMap() map[string]string {
	labels := make(map[string]string, len(l)/2)
	for pair := range slices.Chunk(l, 2) {
		labels[pair[0]] = pair[1]
	}
	return labels
}

func newLabelIndex() labelIndex {
	return labelIndex{dependency.NewIndex(dependency.Options{}), map[string][]labelled{}, map[string]bool{}}
}

// add must not be called after [labelIndex.matching].
func (x labelIndex) add(number int, apiVersion, kind, namespace string, labels labelList) {
	x.byKind[kind] = append(x.byKind[kind], labelled{number, apiVersion, kinds.NamespaceOrDefault(namespace), labels})
}

func (x labelIndex) indexKind(kind string) {
	x.isIndexed[kind] = true
	for position, entry := range x.byKind[kind] {
		ref := dependency.Ref{APIVersion: entry.apiVersion, Kind: kind, Namespace: entry.namespace, Name: strconv.Itoa(position)}
		_, _ = x.index.SetObject(dependency.Object{Ref: ref, Labels: entry.labels.asMap()}) // Only dependencies can be refused.
	}
}

func (x labelIndex) addPod(number int, namespace string, labels labelList) {
	x.add(number, "v1", podKind.Kind, namespace, labels)
}

// matching returns the numbers in order, each once. A nil or invalid selector matches none.
func (x labelIndex) matching(wanted v1alpha1.DependentObjectReference) (numbers []int) {
	wanted.Namespace = kinds.NamespaceOrDefault(wanted.Namespace)
	if !x.isIndexed[wanted.Kind] {
		x.indexKind(wanted.Kind)
	}
	refs, _ := x.index.Resolve(wanted)
	for _, ref := range refs {
		entry, _ := strconv.Atoi(ref.Name)
		numbers = append(numbers, x.byKind[wanted.Kind][entry].number)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func (x labelIndex) matchingPods(namespace string, selector *metav1.LabelSelector) []int {
	return x.matching(v1alpha1.DependentObjectReference{APIVersion: "v1", Kind: podKind.Kind, Namespace: namespace, LabelSelector: selector})
}
