package kinds

import (
	"cmp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// NamespaceOrDefault gives what has no namespace the default one, as kubectl does. That also serves
// to match objects within a set: cluster-scoped ones still match, since both sides get it.
func NamespaceOrDefault(namespace string) string { return cmp.Or(namespace, metav1.NamespaceDefault) }

// Qualified writes an object's name as namespace/name, or alone if it has no namespace.
func Qualified(namespace, name string) string { return strings.TrimPrefix(namespace+"/"+name, "/") }
