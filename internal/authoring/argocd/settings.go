package argocd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

const (
	// legacyKey holds YAML for many kinds; a key with keyPrefix, which overrides it, holds one script.
	legacyKey = "resource.customizations"
	keyPrefix = legacyKey + ".health."
	// The operator's ArgoCD object has these in their place.
	operatorsLegacyKey = "resourceCustomizations"
	checksKey          = "resourceHealthChecks"

	// maxEmbedding bounds YAML within strings within YAML, as in a patch of an Application's Helm values.
	maxEmbedding = 4
)

// settings collects the scripts of one file. The keys of argocd-cm turn up in
// Helm values, patches and operators' objects, under any parent. So it looks for them everywhere.
type settings struct {
	ctx    context.Context
	reader *manifest.Reader
	file   *manifest.File
	// legacy are the scripts under legacyKey, and single the others.
	legacy, single []Script
	faults         []error
}

func readSettings(ctx context.Context, reader *manifest.Reader, source string) ([]Script, error) {
	name, data, err := reader.ReadBytes(ctx, source)
	if err != nil {
		return nil, err
	}
	file, err := manifest.ParseSettings(name, data)
	if err != nil {
		return nil, err
	}
	file.Local = manifest.IsLocal(source)
	s := &settings{ctx: ctx, reader: reader, file: file}
	for _, warning := range file.Warnings {
		s.warn(warning)
	}
	for _, doc := range file.Documents {
		s.search(place{doc: doc, value: doc.Content})
	}
	return append(s.legacy, s.single...), errors.Join(s.faults...)
}

func (s *settings) warn(warning error) {
	if s.reader.Warn != nil {
		s.reader.Warn(warning)
	}
}

func (s *settings) search(at place) {
	text, isText := at.value.(string)
	if isText {
		s.searchText(at, text)
		return
	}
	if !mentionsSettings(at.value) || s.readPatchOperation(at) {
		return
	}
	// The operator lets extraConfig override the rest of its object.
	children := at.children()
	isLast := func(child place) int { return slices.Index([]string{"extraConfig"}, child.key()) }
	slices.SortStableFunc(children, func(a, b place) int { return cmp.Compare(isLast(a), isLast(b)) })
	for _, child := range children {
		s.read(child.key(), child)
	}
}

// read takes the value of a key, wherever the two stand.
func (s *settings) read(key string, at place) {
	name, isScript := strings.CutPrefix(key, keyPrefix)
	switch {
	case isScript:
		s.add(&s.single, forKey(name), at)
	case key == legacyKey || key == operatorsLegacyKey:
		s.readLegacy(at)
	case key == checksKey:
		for _, check := range at.children() {
			s.readCheck(check)
		}
	// Other customizations, such as actions, and what kubectl has noted of an earlier version.
	case strings.HasPrefix(key, legacyKey+"."), key == "annotations", key == "managedFields", key == "status":
	default:
		s.search(at)
	}
}

// forKey reads what follows keyPrefix: <group>_<Kind>, a kind of the core group, or "all".
func forKey(name string) Script {
	if name == "all" {
		return forKind(kinds.Any, kinds.Any)
	}
	return split(name, "_")
}

func split(name, separator string) Script {
	group, kind, hasGroup := strings.Cut(name, separator)
	if !hasGroup {
		return forKind("", name)
	}
	return forKind(group, kind)
}

// add takes the text at a place for a script. An entry without one customizes something else, or removes a script.
func (s *settings) add(to *[]Script, script Script, at place) {
	text, isText := at.value.(string)
	if !isText && at.value != nil {
		s.faults = append(s.faults, at.locate(jsonvalue.At(jsonvalue.Mismatch("a script", at.value), at.key()), 0))
	}
	if strings.TrimSpace(text) != "" {
		script.Text, script.Locate = text, at.locate
		*to = append(*to, script)
	}
}

func (s *settings) readCheck(check place) {
	group, _ := check.field("group").value.(string)
	kind, _ := check.field("kind").value.(string)
	s.add(&s.single, forKey(strings.TrimPrefix(group+"_"+kind, "_")), check.field("check"))
}

// readLegacy takes a map from <group>/<Kind> to its customizations, as text or not.
func (s *settings) readLegacy(at place) {
	roots := []place{at}
	_, isText := at.value.(string)
	if isText {
		var err error
		roots, err = s.embedded(at)
		s.faults = append(s.faults, err)
	}
	for _, root := range roots {
		for _, entry := range root.children() {
			_, isObject := entry.value.(map[string]any)
			if !isObject && entry.value != nil {
				s.faults = append(s.faults, entry.locate(jsonvalue.At(jsonvalue.Mismatch("an object", entry.value), entry.key()), 0))
			}
			s.add(&s.legacy, split(entry.key(), "/"), entry.field(scriptName))
		}
	}
}

// embedded parses the YAML in a string.
func (s *settings) embedded(at place) (roots []place, err error) {
	file, err := manifest.ParseSettings(s.file.Name, []byte(at.value.(string)))
	fault, isLocated := errors.AsType[*manifest.Error](err)
	if isLocated {
		return nil, at.locate(fault.Err, fault.Line)
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range file.Warnings {
		fault, _ := errors.AsType[*manifest.Error](warning)
		s.warn(at.locate(fault.Err, fault.Line))
	}
	for _, doc := range file.Documents {
		roots = append(roots, place{doc: doc, value: doc.Content, within: &at, depth: at.depth + 1})
	}
	return roots, nil
}

func mentionsKey(text string) bool {
	return strings.Contains(text, legacyKey) || strings.Contains(text, operatorsLegacyKey) || strings.Contains(text, checksKey)
}

// mentionsSettings spares the search most of a file.
func mentionsSettings(value any) bool {
	switch typed := value.(type) {
	case string:
		return mentionsKey(typed)
	case []any:
		return slices.ContainsFunc(typed, mentionsSettings)
	case map[string]any:
		for key, field := range typed {
			if mentionsKey(key) || mentionsSettings(field) {
				return true
			}
		}
	}
	return false
}

// searchText looks into a string that holds a patch or Helm values, or is an entry of a configMapGenerator.
func (s *settings) searchText(at place, text string) {
	if !mentionsKey(text) || at.depth == maxEmbedding {
		return
	}
	key, value, hasValue := strings.Cut(text, "=")
	isEntry := hasValue && strings.HasPrefix(key, legacyKey) && !strings.ContainsAny(key, " \n")
	switch {
	case isEntry && len(at.path) > 1 && at.path[len(at.path)-2] == "files":
		s.readFile(key, value, at)
	case isEntry:
		at.value = value
		s.read(key, at)
	default:
		roots, err := s.embedded(at)
		// Text that merely mentions a key is no YAML.
		if !errors.Is(err, manifest.ErrNoObjects) {
			s.faults = append(s.faults, err)
		}
		for _, root := range roots {
			s.search(root)
		}
	}
}

// readFile takes a configMapGenerator's <key>=<file>. As in kustomize, the file must lie below the kustomization.
func (s *settings) readFile(key, file string, at place) {
	if key != legacyKey && !strings.HasPrefix(key, keyPrefix) {
		return
	}
	if !s.file.Local || !filepath.IsLocal(file) {
		s.faults = append(s.faults, at.locate(fmt.Errorf("%.300q is not read: it must lie below a kustomization on this machine", file), 0))
		return
	}
	name, text, err := s.reader.ReadText(s.ctx, filepath.Join(filepath.Dir(s.file.Name), file))
	if err != nil {
		s.faults = append(s.faults, at.locate(err, 0))
		return
	}
	s.read(key, place{wholeFile: name, value: string(text), depth: at.depth})
}

// readPatchOperation takes one operation of a JSON patch, and reports whether the value is one.
func (s *settings) readPatchOperation(at place) bool {
	operation, _ := at.field("op").value.(string)
	pointer, _ := at.field("path").value.(string)
	if operation == "" || !strings.HasPrefix(pointer, "/") {
		return false
	}
	if operation != "add" && operation != "replace" {
		return true
	}
	parent, last := path.Split(pointer)
	if path.Base(parent) == checksKey {
		s.readCheck(at.field("value"))
	} else {
		s.read(jsonvalue.Steps("/" + last)[0], at.field("value"))
	}
	return true
}
