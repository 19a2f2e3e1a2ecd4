package kinds

import "strings"

// IsKubernetesGroup reports whether an API group is one that only Kubernetes itself may define.
func IsKubernetesGroup(group string) bool {
	return !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
}
