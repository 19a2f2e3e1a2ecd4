// Package scripterror finds the place in a user's file at which a script has failed.
package scripterror

import (
	"errors"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/lua"
)

// Locate puts the file and the line of the user's YAML before a script's error, or before each of several joined ones.
func Locate(err error, customizations []manifest.Customization) error {
	faults := manifest.Faults(err)
	for i, fault := range faults {
		faults[i] = locateOne(fault, customizations)
	}
	return errors.Join(faults...)
}

// locateOne returns err as it is unless exactly one customization fits.
func locateOne(err error, customizations []manifest.Customization) error {
	failure, isScripts := errors.AsType[*lua.Error](err)
	if !isScripts {
		return err
	}
	var fitting []*manifest.Document
	for _, c := range customizations {
		if c.Value.Name == failure.Customization && c.Value.Spec.Customizations.Script(failure.Operation) != "" {
			fitting = append(fitting, c.Document)
		}
	}
	if len(fitting) != 1 {
		return err
	}
	doc := fitting[0]
	return &manifest.Error{File: doc.File.Name, Line: doc.TextLine(failure.Line, manifest.ScriptPath(failure.Operation)...), Err: err}
}
