// Package label tells whether labels are well formed.
package label

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

// AreValid reports whether an object may have these labels. It answers as Kubernetes' validation
// does, whose regular expressions took a third of the time of finding pods (BenchmarkFastPathLabels).
func AreValid(labels map[string]string) bool {
	for key, value := range labels {
		if !isKey(key) || (value != "" && !isName(value)) {
			return false
		}
	}
	return true
}

func isKey(key string) bool {
	domain, name, hasDomain := strings.Cut(key, "/")
	if !hasDomain {
		return isName(key)
	}
	for part := range strings.SplitSeq(domain, ".") {
		if !isWord(part, isLowerOrDigit, "-") {
			return false
		}
	}
	return len(domain) <= content.DNS1123SubdomainMaxLength && isName(name)
}

func isName(name string) bool {
	return len(name) <= content.LabelValueMaxLength && isWord(name, isLetterOrDigit, "-_.")
}

// isWord holds for text that is not empty, and has marks only between its letters.
func isWord(text string, isLetter func(byte) bool, marks string) bool {
	for i := range len(text) {
		isInside := i > 0 && i < len(text)-1
		if !isLetter(text[i]) && (!isInside || strings.IndexByte(marks, text[i]) < 0) {
			return false
		}
	}
	return text != ""
}

func isLowerOrDigit(c byte) bool { return ('a' <= c && c <= 'z') || ('0' <= c && c <= '9') }

func isLetterOrDigit(c byte) bool { return isLowerOrDigit(c) || ('A' <= c && c <= 'Z') }
