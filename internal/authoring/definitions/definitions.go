// Package definitions describes the modules kube and kit to the Lua language server.
package definitions

import (
	_ "embed" // For the files.
	"fmt"
	"maps"
	"slices"
	"strings"
)

var (
	//go:embed kit.lua
	kit string
	//go:embed kube.lua
	kube string

	byModule = map[string]string{"kit": kit, "kube": kube}
)

// Modules returns the names of the modules that have definitions.
func Modules() []string { return slices.Sorted(maps.Keys(byModule)) }

// Of returns the text of a module's definition file.
func Of(module string) (string, error) {
	text, found := byModule[module]
	if !found {
		return "", fmt.Errorf("name one module: %s", strings.Join(Modules(), " or "))
	}
	return text, nil
}
