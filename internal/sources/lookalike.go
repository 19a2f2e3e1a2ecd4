package sources

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Lookalikes speaks up for a kind that has no hook of its own while another
// version or spelling of it has: its objects would seem to mean nothing.
type Lookalikes struct {
	warn    func(error)
	in      *interpreter.Interpreter
	checked map[schema.GroupVersionKind]bool
	// known has the listed kinds by their [folded] names. It is filled when first needed.
	known map[schema.GroupKind][]schema.GroupVersionKind
}

// NewLookalikes tells warn.
func NewLookalikes(in *interpreter.Interpreter, warn func(error)) *Lookalikes {
	return &Lookalikes{warn: warn, in: in, checked: map[schema.GroupVersionKind]bool{}}
}

// folded ignores the letters' case and width, and punctuation or space around them.
func folded(kind schema.GroupVersionKind) schema.GroupKind {
	isStray := func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSpace(r) }
	name := strings.TrimFunc(norm.NFKC.String(kind.Kind), isStray)
	return schema.GroupKind{Group: kind.Group, Kind: strings.ToLower(name)}
}

// Check warns once for a kind. Errors are left to the calls.
func (l *Lookalikes) Check(ctx context.Context, kind schema.GroupVersionKind) {
	if l.checked[kind] {
		return
	}
	l.checked[kind] = true
	for _, op := range operation.All() {
		source, err := l.in.SourceFor(ctx, kind, op)
		if errors.Is(err, interpreter.ErrNoHook) || source == derive.Conventions().Name() {
			continue
		}
		isOfEveryKind := op == v1alpha1.InterpreterOperationInterpretStatus || op == v1alpha1.InterpreterOperationPrune
		if err != nil || !isOfEveryKind {
			return
		}
	}
	for _, other := range l.similarTo(ctx, kind) {
		sameVersion := other.Version == kind.Version || other.Version == kinds.Any
		if other.Kind != kind.Kind || !sameVersion {
			l.warn(fmt.Errorf("%s %s has no hooks, but %s %s has", kind.GroupVersion(), kind.Kind, other.GroupVersion(), other.Kind))
			return
		}
	}
}

func (l *Lookalikes) similarTo(ctx context.Context, kind schema.GroupVersionKind) []schema.GroupVersionKind {
	if l.known == nil {
		l.known = map[schema.GroupKind][]schema.GroupVersionKind{}
		listed, _ := l.in.Kinds(ctx)
		for _, one := range listed {
			l.known[folded(one)] = append(l.known[folded(one)], one)
		}
	}
	return l.known[folded(kind)]
}
