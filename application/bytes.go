package application

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// respellBytes gives amounts of bytes the shorter of their two spellings, which is the one that
// people write. Requirements hold them in binary units, as Karmada's do, so 2G comes as 1953125Ki.
func respellBytes(requests corev1.ResourceList) {
	for name, amount := range requests {
		isBytes := name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage || strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix)
		bytes, isWhole := amount.AsInt64()
		if !isBytes || !isWhole {
			continue
		}
		binary, decimal := resource.NewQuantity(bytes, resource.BinarySI), resource.NewQuantity(bytes, resource.DecimalSI)
		requests[name] = *binary
		if digits(decimal) < digits(binary) {
			requests[name] = *decimal
		}
	}
}

func digits(amount *resource.Quantity) int {
	return len(strings.TrimRight(amount.String(), "kKMGTPEi"))
}
