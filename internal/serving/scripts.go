package serving

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/interpreter"
)

// scriptsSource tells "karmada apply" which scripts the files hold. No sample of answers could show all that they do.
func (s *Server) scriptsSource() interpreter.Source {
	reflect := func(context.Context, interpreter.Request) (*runtime.RawExtension, error) {
		text, err := json.Marshal(claims.ScriptsOf(s.files.current.Load().customizations))
		return &runtime.RawExtension{Raw: text}, err
	}
	return interpreter.ForKind("scripts", claims.ScriptsKind, interpreter.Hooks{ReflectStatus: reflect, ReadOnly: true})
}
