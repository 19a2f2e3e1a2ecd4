// Package argocd makes customizations from Argo CD's health scripts.
package argocd

import (
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/lua"
)

// Script is one health script, which applies to every version of a kind.
type Script struct {
	// Group is "" for the core group. Both may be a target's wildcards.
	Group, Kind string
	Text        string
	// Locate places an error at a line of Text, or at its start for 0.
	Locate func(err error, line int) error
}

// The script comes first and sees none of the adapter's locals; gopher-lua would show it a
// local that it is assigned to directly. The adapter takes what it needs before
// it runs the script, which may overwrite any global.
const (
	prefix = "local scripts = { function(...) -- An Argo CD health script, down to the line that says so.\n"
	suffix = `end } -- The end of the Argo CD script.

local type, pairs, lower = type, pairs, string.lower
local healthy = { Healthy = true, Suspended = true, Progressing = false, Degraded = false }

function InterpretHealth(object)
  obj = object
  local result, fields = scripts[1](), {}
  for key, value in pairs(type(result) == "table" and result or {}) do
    if type(key) == "string" and (key == lower(key) or result[lower(key)] == nil) then
      fields[lower(key)] = value
    end
  end
  if healthy[fields.status] == nil then
    return false, "Unknown", fields.message
  end
  return healthy[fields.status], fields.status, fields.message
end
`
)

var (
	groupPattern = regexp.MustCompile(`^(|\??\*|(\*\.)?[a-z0-9]([-a-z0-9.]*[a-z0-9])?)$`)
	kindPattern  = regexp.MustCompile(`^(\*|[A-Za-z][-A-Za-z0-9]*)$`)
)

// Convert returns a customization for each script. Of scripts for one target the
// last counts. It goes on past those that fail, and joins their errors.
func Convert(scripts []Script) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
	var all []*v1alpha1.ResourceInterpreterCustomization
	var faults []error
	byTarget, names := map[[2]string]*v1alpha1.ResourceInterpreterCustomization{}, map[string]bool{}
	for _, script := range scripts {
		text, err := script.adapted()
		if err != nil {
			faults = append(faults, err)
			continue
		}
		c := byTarget[[2]string{script.Group, script.Kind}]
		if c == nil {
			c = &v1alpha1.ResourceInterpreterCustomization{}
			c.APIVersion, c.Kind, c.Name = v1alpha1.GroupVersion.String(), v1alpha1.KindCustomization, script.name(names)
			c.Spec.Target.APIVersion, c.Spec.Target.Kind = script.Group+"/"+kinds.Any, script.Kind
			byTarget[[2]string{script.Group, script.Kind}], names[c.Name], all = c, true, append(all, c)
		}
		c.Spec.Customizations.SetScript(v1alpha1.InterpreterOperationInterpretHealth, text)
	}
	return all, errors.Join(faults...)
}

func (s Script) adapted() (string, error) {
	if !groupPattern.MatchString(s.Group) || !kindPattern.MatchString(s.Kind) {
		return "", s.Locate(fmt.Errorf("%.300q is not a group and a kind; the wildcards are * and, for a group, *.suffix", s.Group+"/"+s.Kind), 0)
	}
	text := strings.TrimRight(strings.ReplaceAll(s.Text, "\r\n", "\n"), "\n") + "\n"
	adapted := prefix + text + suffix
	// Compiling the script alone shows that it cannot reach out of its function.
	err := lua.Compiles(text)
	if err == nil {
		err = lua.Compiles(adapted)
	}
	fault, ok := errors.AsType[*lua.Error](err)
	if ok {
		return "", s.Locate(fault.Err, fault.Line)
	}
	return adapted, err
}

// name returns a valid object name that is not among taken.
func (s Script) name(taken map[string]bool) string {
	const room = 240
	spelled := strings.NewReplacer(kinds.AnyNamedGroup, "any-named", kinds.Any, "any")
	name := strings.Trim(spelled.Replace("argocd-"+strings.ToLower(s.Kind)+"."+s.Group), ".-")
	if len(name) > room || taken[name] {
		name = fmt.Sprintf("%s-%08x", strings.TrimRight(name[:min(len(name), room)], ".-"), crc32.ChecksumIEEE([]byte(s.Group+"/"+s.Kind)))
	}
	return name
}
