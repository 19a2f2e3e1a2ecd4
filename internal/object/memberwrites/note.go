package memberwrites

import (
	"encoding/json"
	"maps"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/signs"
)

// NoteAnnotation holds the note on a member's copy.
const NoteAnnotation = "kinterpret/sent"

// maxNoteBytes keeps the note far below the limit on the size of annotations. A longer one is left out.
const maxNoteBytes = 32 << 10

// A note is what the hub had in its template when it last wrote.
type note struct {
	// Values has the steered values and the counts by their paths, and true for each route of a list that has weights.
	Values map[string]any `json:"values,omitempty"`
	// Owned has the JSON Pointers of the member-owned values that have had their first one.
	Owned []string `json:"owned,omitempty"`
	// IsSteered is set if that write carried a controller's values. The hub then owns them, though they are not its own.
	IsSteered bool `json:"steered,omitempty"`
}

func annotation(object map[string]any, key string) jsonvalue.Field {
	return jsonvalue.Read(object).Get("metadata", "annotations", key)
}

// noteOn returns nil if a copy has no note, or one that somebody has garbled.
func noteOn(observed map[string]any) *note {
	text := annotation(observed, NoteAnnotation).Text()
	found := &note{}
	if text == "" || utiljson.Unmarshal([]byte(text), found) != nil {
		return nil
	}
	return found
}

// IsSteered reports whether the note on a result of [ByControllers] says that a controller is at work.
func IsSteered(result map[string]any) bool {
	n := noteOn(result)
	return n != nil && n.IsSteered
}

// Note returns the note for a manifest that is sent as it is, or "" if there is nothing to remember.
func Note(manifest map[string]any) (string, error) { return noteOf(manifest, nil, false) }

func noteOf(manifest, scaled map[string]any, isSteered bool) (string, error) {
	n := note{Values: map[string]any{}, IsSteered: isSteered}
	maps.Copy(n.Values, scaled)
	for _, root := range roots {
		n.record(manifest[root], root, root)
	}
	var err error
	n.Owned, err = ownedPointers(manifest, manifest)
	if err != nil || (len(n.Values)+len(n.Owned) == 0 && !isSteered) {
		return "", err
	}
	text, err := json.Marshal(n)
	if len(text) > maxNoteBytes {
		return "", err
	}
	return string(text), err
}

// record notes what is steered in a value, which holder names.
func (n *note) record(value any, holder, path string) {
	switch typed := jsonvalue.Plain(value).(type) {
	case map[string]any:
		for name, field := range typed {
			switch {
			case isSteered(holder, name), signs.IsCount(name, field):
				n.Values[path+"."+name] = field
			case !isUnsteered(name) && !jsonvalue.IsScalar(field):
				n.record(field, name, path+"."+name)
			}
		}
	case []any:
		isOfRoutes := hasWeights(typed)
		for i, identity := range identities(typed) {
			if isOfRoutes {
				n.Values[itemPath(path, identity)] = true
			}
			n.record(typed[i], holder, itemPath(path, identity))
		}
	}
}

func itemPath(list, identity string) string { return list + "[" + identity + "]" }

// noted returns result with the note for desired.
func (m *merger) noted(result, desired map[string]any) (map[string]any, error) {
	text, err := noteOf(desired, m.scaled, m.isSteered)
	draft := jsonvalue.Draft(result)
	draft.Get("metadata", "annotations").Delete(NoteAnnotation)
	if text != "" {
		draft.Set(text, "metadata", "annotations", NoteAnnotation)
	}
	return draft.Object(), err
}
