package karmada

import (
	"cmp"
	"fmt"
	"math"
	"regexp"

	"k8s.io/apimachinery/pkg/util/version"
)

// Release is a version of Karmada 1.x, and a flag's value. The zero value is [Latest].
type Release struct{ minor, patch uint }

// anyPatch stands for the last patch of a minor release.
const anyPatch = math.MaxUint

// The releases that are known. A later one is taken to behave like the latest.
var (
	Oldest = Minor(13)
	Latest = Minor(19)
)

// Minor returns the release 1.minor, with all its patches.
func Minor(minor uint) Release { return Release{minor, anyPatch} }

// Set reads a version such as 1.15, v1.15.2 or v1.19.0-rc.0.
func (r *Release) Set(text string) error {
	parsed, err := version.ParseGeneric(text)
	if err != nil || parsed.Major() != 1 || parsed.Minor() < Oldest.minor {
		return fmt.Errorf("want a version from %s on, such as %s", Oldest, Latest)
	}
	*r = Minor(parsed.Minor())
	if len(parsed.Components()) > 2 {
		r.patch = parsed.Patch()
	}
	return nil
}

func (r Release) String() string { return fmt.Sprintf("1.%d", cmp.Or(r, Latest).minor) }

// Type names the value in a command's help.
func (Release) Type() string { return "version" }

func (r Release) isFrom(minor, patch uint) bool {
	r = cmp.Or(r, Latest)
	return r.minor > minor || (r.minor == minor && r.patch >= patch)
}

// KnowsComponents reports whether admission accepts a rule that names InterpretComponent.
func (r Release) KnowsComponents() bool { return r.isFrom(16, 0) }

// SchedulesZero reports whether a count of 0 with requirements gets no cluster. Before, it got every selected one.
func (r Release) SchedulesZero() bool { return r.isFrom(16, 0) }

// DividesByWebster reports whether static weights divide predictably. Before, ties were broken at random.
func (r Release) DividesByWebster() bool { return r.isFrom(16, 0) }

// RevisesDuplicates reports whether ReviseReplica is also called where replicas are not divided.
func (r Release) RevisesDuplicates() bool { return r.isFrom(14, 1) }

// StripsManagedFields reports whether members' objects reach hooks without managedFields.
func (r Release) StripsManagedFields() bool { return r.isFrom(19, 0) }

var managedFieldsReaders = regexp.MustCompile(`\b(managedFields|retainManaged|retainLocal)\b`)

// ReadsManagedFields reports whether a script loses something when a release [Release.StripsManagedFields].
func ReadsManagedFields(script string) bool { return managedFieldsReaders.MatchString(script) }
