package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/authoring/lint"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// breaking are the rules that --check applies: a script that breaks only others may well work.
var breaking = []lint.Rule{lint.RuleKey, lint.RuleConflict, lint.RuleSyntax, lint.RuleFunction, lint.RuleFolded, lint.RuleRequire}

// verdicts is what --check says of one document.
type verdicts struct {
	Source string `json:"source"`
	Target string `json:"target,omitempty"`
	// Rules has PASS, UNSET or "ERROR: ..." for each operation.
	Rules  map[v1alpha1.InterpreterOperation]string `json:"rules,omitempty"`
	Errors []string                                 `json:"errors,omitempty"`
	failed bool
}

// checkSyntax is "interpret --check".
func (a *app) checkSyntax(ctx context.Context, f *interpretFlags) error {
	docs, err := f.sources.documents(ctx, a)
	var set manifest.Set
	if err == nil {
		set, err = manifest.Sort(docs)
	}
	if err != nil {
		return prefixed("fail to get customization object", err)
	}
	if len(docs) == 0 {
		return errors.New("fail to get customization object: -f names no document")
	}
	// CRDs may lie among the files of -f, as for every command.
	docs = slices.DeleteFunc(docs, (*manifest.Document).IsCRD)
	if len(docs) == 0 {
		return errors.New("fail to get customization object: -f names only CRDs")
	}
	shared, err := f.sources.modules.read(ctx, a.reader)
	if err != nil {
		return err
	}
	byDocument := map[*manifest.Document]verdicts{}
	for i, findings := range lint.Customizations(set.Customizations, nil, shared...) {
		byDocument[set.Customizations[i].Document] = verdictsOf(set.Customizations[i].Value, findings)
	}
	all := make([]verdicts, len(docs))
	for i, doc := range docs {
		one, isCustomization := byDocument[doc]
		if !isCustomization {
			one = refused(fmt.Sprintf("not a %s, got %s", v1alpha1.KindCustomization, doc.GroupVersionKind()))
		}
		if one.Source = cmp.Or(doc.Name(), doc.File.Name); one.failed {
			err = errReported
		}
		all[i] = one
	}
	if f.output == formatJSON {
		return errors.Join(writeJSON(a.Stdout, all), err)
	}
	return errors.Join(writeVerdicts(a.Stdout, all), err)
}

func refused(reason string) verdicts { return verdicts{Errors: []string{reason}, failed: true} }

func verdictsOf(c *v1alpha1.ResourceInterpreterCustomization, findings []lint.Finding) verdicts {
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
	result := verdicts{
		Target: c.Spec.Target.APIVersion + " " + c.Spec.Target.Kind,
		Rules:  map[v1alpha1.InterpreterOperation]string{}, Errors: faults[""], failed: len(faults) > 0,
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

// writeVerdicts has karmadactl's layout and spelling, which users' scripts may rely on.
func writeVerdicts(out io.Writer, all []verdicts) error {
	const padding = "   "
	width := 0
	for _, one := range all {
		fmt.Fprintf(out, "%s\nSOURCE: %s\n", strings.Repeat("-", 35), terminal.Line(one.Source))
		if one.Rules != nil {
			target := "TARGET: " + terminal.Line(one.Target)
			fmt.Fprintf(out, "%-*s%s\nRULERS:\n", width, target, padding)
			width = max(width, len(target))
			table := tabwriter.NewWriter(out, width+len(padding), 0, len(padding), ' ', 0)
			for _, op := range operation.All() {
				label, verdict := "    "+string(op)+":", terminal.Line(one.Rules[op])
				if verdict == "" {
					continue
				}
				width = max(width, len(label))
				if strings.HasPrefix(verdict, "ERROR") {
					verdict += padding
				}
				fmt.Fprintf(table, "%s\t%s\n", label, verdict)
			}
			if err := table.Flush(); err != nil {
				return err
			}
		}
		for _, fault := range one.Errors {
			fmt.Fprintln(out, terminal.Line(fault))
		}
	}
	return nil
}

// documents returns all that -f holds, or the named customizations of a cluster.
func (f *sourceFlags) documents(ctx context.Context, a *app) ([]*manifest.Document, error) {
	if len(f.cluster.names) == 0 {
		if len(f.paths) == 0 {
			return nil, errors.New("give -f, or the name of a cluster's customization")
		}
		files, err := a.reader.ReadRuleFiles(ctx, f.recursive, f.paths...)
		return manifest.Documents(files), err
	}
	set, err := f.cluster.readNamed(ctx)
	docs := make([]*manifest.Document, len(set.Customizations))
	for i, c := range set.Customizations {
		docs[i] = c.Document
	}
	return docs, err
}
