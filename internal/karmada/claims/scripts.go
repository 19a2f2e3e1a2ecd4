package claims

import (
	"crypto/sha256"
	"encoding/hex"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// ScriptsKind is the kind of no real object. A server reflects its [Scripts] as the status of one.
var ScriptsKind = schema.GroupVersionKind{Group: "kinterpret.local", Version: "v1", Kind: "Scripts"}

// Scripts identifies what a set of customizations does, without giving its text away.
type Scripts struct {
	// Items is nil from a server that does not tell.
	Items []Script `json:"items"`
}

// A Script is one hook of one customization.
type Script struct {
	Customization string                        `json:"customization"`
	Target        v1alpha1.CustomizationTarget  `json:"target"`
	Operation     v1alpha1.InterpreterOperation `json:"operation"`
	Digest        string                        `json:"digest"`
}

// ScriptsOf lists the scripts of customizations.
func ScriptsOf(customizations []*v1alpha1.ResourceInterpreterCustomization) Scripts {
	scripts := Scripts{Items: []Script{}}
	for _, c := range customizations {
		for _, op := range operation.All() {
			text := c.Spec.Customizations.Script(op)
			if text == "" {
				continue
			}
			digest := sha256.Sum256([]byte(text))
			scripts.Items = append(scripts.Items, Script{Customization: c.Name, Target: c.Spec.Target, Operation: op, Digest: hex.EncodeToString(digest[:])})
		}
	}
	return scripts
}
