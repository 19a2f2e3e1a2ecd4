// Package modules holds the Lua modules that --module names, and finds what
// would keep them from loading before any script runs.
package modules

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/lua"
)

// Argument is one value of --module.
type Argument struct{ Name, Path string }

var validName = regexp.MustCompile(`^[\w./-]+$`)

// bundledPrefix starts the names of the modules that the catalog gives its own scripts.
const bundledPrefix = "catalog."

// ParseArguments reads values of the form NAME=FILE.
func ParseArguments(values []string) (arguments []Argument, err error) {
	for _, value := range values {
		name, path, _ := strings.Cut(value, "=")
		switch {
		case path == "" || !validName.MatchString(name):
			return nil, fmt.Errorf("--module %q: want NAME=FILE, with a name of letters, digits and . _ - /", value)
		case isBuiltIn(name) || strings.HasPrefix(name, bundledPrefix):
			return nil, fmt.Errorf("--module %q: the name %s is reserved", value, name)
		case slices.ContainsFunc(arguments, func(earlier Argument) bool { return earlier.Name == name }):
			return nil, fmt.Errorf("--module %q: the name %s is given twice", value, name)
		}
		arguments = append(arguments, Argument{Name: name, Path: path})
	}
	return arguments, nil
}

// Unread adds the module's name to the error of reading its file.
func (a Argument) Unread(err error) error { return fmt.Errorf("module %s: %w", a.Name, err) }

// Module is a file of Lua that scripts require by name.
type Module struct{ Name, File, Text string }

// Set is the modules of one command. Their names differ.
type Set []Module

// Named returns nil if the set lacks the module.
func (s Set) Named(name string) *Module {
	i := slices.IndexFunc(s, func(module Module) bool { return module.Name == name })
	if i < 0 {
		return nil
	}
	return &s[i]
}

// Options give scripts the modules.
func (s Set) Options() (opts []lua.Option) {
	for _, module := range s {
		opts = append(opts, lua.WithModule(module.Name, module.Text))
	}
	return opts
}

// Check fails, with a file and a line, for each module that does not compile
// within limits, or that would require a missing module or itself as it loads.
func (s Set) Check(limits ...lua.Option) error {
	var faults []error
	for _, module := range s {
		err := lua.Compiles(module.Text, limits...)
		syntax, ok := errors.AsType[*lua.Error](err)
		if ok {
			err = module.errorAt(syntax.Line, syntax.Err)
		}
		faults = append(faults, err)
	}
	err := errors.Join(faults...)
	if err != nil {
		return err
	}
	return s.checkRequires()
}

func (m *Module) errorAt(line int, err error) error {
	return &manifest.Error{File: m.File, Line: line, Err: fmt.Errorf("module %s: %w", m.Name, err)}
}

var raisedAt = regexp.MustCompile(`^([^:]+):(\d+): `)

// Locate puts a module's file and line before a script's error that was raised
// there. Lua starts such a message with the module's name and the line.
func (s Set) Locate(err error) error {
	failure, ok := errors.AsType[*lua.Error](err)
	if !ok {
		return err
	}
	position := raisedAt.FindStringSubmatch(failure.Err.Error())
	if position == nil || s.Named(position[1]) == nil {
		return err
	}
	line, _ := strconv.Atoi(position[2]) // These are digits.
	return &manifest.Error{File: s.Named(position[1]).File, Line: line, Err: err}
}
