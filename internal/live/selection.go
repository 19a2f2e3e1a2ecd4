package live

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Selection says which objects are meant. Without targets and files, it is all of a namespace whose kind has health.
type Selection struct {
	Targets []Target
	// Labels narrow the objects of files, and those of targets without a name. nil selects all.
	Labels        labels.Selector
	AllNamespaces bool

	// filed are the objects of the user's files.
	filed []dependency.Ref
	// promised are the types that CRDs among those define, which a cluster may not serve yet, or any more.
	promised []resource
}

// Target is an argument of the form TYPE[,TYPE]… or TYPE/NAME.
type Target struct {
	Types []string
	Name  string
}

func (t Target) String() string {
	return strings.TrimSuffix(strings.Join(t.Types, ",")+"/"+t.Name, "/")
}

// SplitArguments tells paths from targets. What exists as a file is a path.
func SplitArguments(arguments []string) (paths []string, targets []Target, _ error) {
	for _, argument := range arguments {
		if isPath(argument) {
			paths = append(paths, argument)
			continue
		}
		types, name, isNamed := strings.Cut(argument, "/")
		target := Target{Types: strings.Split(types, ","), Name: name}
		isBadName := isNamed && (name == "" || len(target.Types) > 1)
		if isBadName || slices.Contains(target.Types, "") {
			return nil, nil, fmt.Errorf("%.100q is not a file, TYPE or TYPE/NAME", argument)
		}
		targets = append(targets, target)
	}
	return paths, targets, nil
}

func isPath(argument string) bool {
	_, err := os.Stat(argument)
	if err == nil || !manifest.IsLocal(argument) {
		return true
	}
	// A ConfigMap may be called app.json, but no type is.
	first, rest, _ := strings.Cut(argument, "/")
	isRooted := strings.HasPrefix(argument, "/") || strings.HasPrefix(argument, ".")
	return isRooted || manifest.HasExtension(first) || strings.Contains(rest, "/") || strings.ContainsAny(argument, `*?[\`)
}

// Check refuses what kubectl refuses.
func (s *Selection) Check() error {
	for _, target := range s.Targets {
		if target.Name != "" && s.labelText() != "" {
			return fmt.Errorf("%s: a name cannot be combined with -l", target)
		}
	}
	return nil
}

func (s *Selection) labelText() string {
	if s.Labels == nil {
		return ""
	}
	return s.Labels.String()
}

// filedObject is what is kept of an object in a file.
type filedObject struct {
	ref        dependency.Ref
	isSelected bool
	defines    []resource
}

// AddFiles selects the objects of the user's files. It fails if any cannot be read, since nobody would then wait for it.
func (s *Selection) AddFiles(ctx context.Context, objects *input.Objects) error {
	all, err := input.Each(ctx, objects, s.examine)
	if err != nil {
		return err
	}
	for _, one := range all {
		s.promised = append(s.promised, one.defines...)
		if one.isSelected {
			s.filed = append(s.filed, one.ref)
		}
	}
	if len(s.filed) == 0 {
		return fmt.Errorf("no object in the files has the labels %s", s.labelText())
	}
	return nil
}

func (s *Selection) examine(object manifest.Object) (filedObject, error) {
	one := filedObject{
		ref:        dependency.RefOf(object.Value),
		isSelected: s.Labels == nil || s.Labels.Matches(labels.Set(object.Value.GetLabels())),
	}
	if object.Document.IsCRD() {
		one.defines = definedBy(jsonvalue.Read(object.Value.Object).Get("spec"))
	}
	// Unstructured reads a namespace that is no string as none, and so as another one.
	metadata := jsonvalue.Read(object.Value.Object).Get("metadata")
	metadata.Get("namespace").Text()
	if metadata.Get("name").Text() == "" && metadata.Err() == nil && one.isSelected {
		return one, object.Document.ErrorAt(errors.New("the object has no name to find it by; use TYPE with -l"))
	}
	return one, object.Document.ErrorAt(metadata.Err())
}

func definedBy(spec jsonvalue.Field) (defined []resource) {
	for version := range spec.Get("versions").Items() {
		if !version.Get("served").Bool() {
			continue
		}
		defined = append(defined, resource{
			GroupVersionKind: schema.GroupVersionKind{Group: spec.Get("group").Text(), Version: version.Get("name").Text(), Kind: spec.Get("names", "kind").Text()},
			plural:           spec.Get("names", "plural").Text(),
			isNamespaced:     spec.Get("scope").Text() != "Cluster",
			hasStatus:        version.Get("subresources", "status").Exists(),
			isPromised:       true,
		})
	}
	return defined
}
