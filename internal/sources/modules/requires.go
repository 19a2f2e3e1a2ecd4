package modules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/kinterpret/kinterpret/internal/lua/compile"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/lua"
)

// isBuiltIn reports whether every script can require the name, so that no module may take it.
func isBuiltIn(name string) bool {
	_, taken := lua.NewSource(nil, lua.WithModule(name, ""))
	return taken != nil
}

// requirement is a call of require with a name that is written out.
type requirement struct {
	name string
	line int
}

// requirements returns what a text is sure to require as it loads: not what
// stands in a function or a branch, and nothing if it uses package, through
// which it can supply modules itself.
func requirements(text string) (found []requirement) {
	chunk, _ := compile.Parse(text, compile.DefaultLimits) // A text that does not compile is reported as that.
	usesPackage := false
	var visit func(node ast.PositionHolder, isSure bool)
	visit = func(node ast.PositionHolder, isSure bool) {
		switch typed := node.(type) {
		case *ast.IdentExpr:
			usesPackage = usesPackage || typed.Value == "package"
		case *ast.FuncCallExpr:
			name := requiredName(typed)
			if isSure && name != "" {
				found = append(found, requirement{name, typed.Line()})
			}
		case *ast.FunctionExpr, *ast.FuncDefStmt, *ast.IfStmt, *ast.LogicalOpExpr, *ast.WhileStmt, *ast.NumberForStmt, *ast.GenericForStmt:
			isSure = false
		}
		compile.EachChild(node, func(child ast.PositionHolder) { visit(child, isSure) })
	}
	for _, statement := range chunk {
		visit(statement, true)
	}
	if usesPackage {
		return nil
	}
	return found
}

func requiredName(call *ast.FuncCallExpr) string {
	function, isName := call.Func.(*ast.IdentExpr)
	if !isName || function.Value != "require" || len(call.Args) == 0 {
		return ""
	}
	name, isText := call.Args[0].(*ast.StringExpr)
	if !isText {
		return ""
	}
	return name.Value
}

// missing returns nil if the module exists.
func (s Set) missing(name string) error {
	if s.Named(name) != nil || isBuiltIn(name) {
		return nil
	}
	return fmt.Errorf("the module %.64q is missing: name its file with --module", name)
}

// checkRequires follows the modules' requirements as loading them would.
func (s Set) checkRequires() error {
	var faults []error
	var loading []string
	visited := map[string]bool{}
	var load func(module *Module)
	load = func(module *Module) {
		if visited[module.Name] {
			return
		}
		visited[module.Name] = true
		loading = append(loading, module.Name)
		for _, required := range requirements(module.Text) {
			missing, start := s.missing(required.name), slices.Index(loading, required.name)
			switch {
			case missing != nil:
				faults = append(faults, module.errorAt(required.line, missing))
			case start >= 0:
				circle := strings.Join(slices.Concat([]string{module.Name}, loading[start:]), " -> ")
				faults = append(faults, module.errorAt(required.line, fmt.Errorf("it requires itself: %s", circle)))
			case s.Named(required.name) != nil:
				load(s.Named(required.name))
			}
		}
		loading = loading[:len(loading)-1]
	}
	for i := range s {
		load(&s[i])
	}
	return errors.Join(faults...)
}

// IsRequiredOnLoad reports whether a text is sure to require the module as it loads.
func IsRequiredOnLoad(text, name string) bool {
	return slices.ContainsFunc(requirements(text), func(required requirement) bool { return required.name == name })
}

// CheckScripts fails, with a file and a line, for each module that a script is sure to require in vain.
func (s Set) CheckScripts(customizations []manifest.Customization) error {
	var faults []error
	for _, c := range customizations {
		for _, op := range operation.All() {
			for _, required := range requirements(c.Value.Spec.Customizations.Script(op)) {
				missing := s.missing(required.name)
				if missing != nil {
					line := c.Document.TextLine(required.line, manifest.ScriptPath(op)...)
					faults = append(faults, &manifest.Error{File: c.Document.File.Name, Line: line, Err: missing})
				}
			}
		}
	}
	return errors.Join(faults...)
}
