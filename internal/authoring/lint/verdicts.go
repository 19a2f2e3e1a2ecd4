package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
)

// breaking are the rules that verdicts go by: a script that breaks only others may well work.
var breaking = []Rule{RuleKey, RuleConflict, RuleSyntax, RuleFunction, RuleFolded, RuleRequire}

// Verdicts is what "karmadactl interpret --check" would say of one document.
type Verdicts struct {
	Source string `json:"source"`
	Target string `json:"target,omitempty"`
	// Rules has PASS, UNSET or "ERROR: ..." for each operation.
	Rules  map[v1alpha1.InterpreterOperation]string `json:"rules,omitempty"`
	Errors []string                                 `json:"errors,omitempty"`
	Failed bool                                     `json:"-"`
}

// Judge gives the verdicts on each document. customizations are those among them.
func Judge(docs []*manifest.Document, customizations []manifest.Customization, shared modules.Set) []Verdicts {
	byDocument := map[*manifest.Document]Verdicts{}
	for i, findings := range Customizations(customizations, nil, shared...) {
		byDocument[customizations[i].Document] = verdictsOf(customizations[i].Value, findings)
	}
	all := make([]Verdicts, len(docs))
	for i, doc := range docs {
		one, isCustomization := byDocument[doc]
		if !isCustomization {
			one = refused(fmt.Sprintf("not a %s, got %s", v1alpha1.KindCustomization, doc.GroupVersionKind()))
		}
		one.Source = cmp.Or(doc.Name(), doc.File.Name)
		all[i] = one
	}
	return all
}

func refused(reason string) Verdicts { return Verdicts{Errors: []string{reason}, Failed: true} }

func verdictsOf(c *v1alpha1.ResourceInterpreterCustomization, findings []Finding) Verdicts {
	switch {
	case c.Spec.Target.Kind == "":
		return refused("target.kind no set")
	case c.Spec.Target.APIVersion == "":
		return refused("target.apiVersion no set")
	}
	faults := map[v1alpha1.InterpreterOperation][]string{}
	for _, one := range findings {
		if slices.Contains(breaking, one.Rule) {
			faults[one.Operation] = append(faults[one.Operation], fmt.Sprintf("%s:%d: %s", one.File, one.Line, one.Message))
		}
	}
	result := Verdicts{
		Target: c.Spec.Target.APIVersion + " " + c.Spec.Target.Kind,
		Rules:  map[v1alpha1.InterpreterOperation]string{}, Errors: faults[""], Failed: len(faults) > 0,
	}
	for _, op := range operation.All() {
		switch {
		case faults[op] != nil:
			result.Rules[op] = "ERROR: " + strings.Join(faults[op], "; ")
		case c.Spec.Customizations.Script(op) != "":
			result.Rules[op] = "PASS"
		case operation.Named(op).Karmada: // The others have no row in karmadactl's output.
			result.Rules[op] = "UNSET"
		}
	}
	return result
}
