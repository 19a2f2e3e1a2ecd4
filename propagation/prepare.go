// Package propagation says what to send to a member cluster, and what that
// member reports, for an object of any kind. It calls no API server itself.
//
// To bring a member's copy up to date, read it with its managedFields, and then:
//
//  1. If you ever wrote it by create or update, send the patch of [Adopt].
//  2. Call [Prepare].
//  3. If something has changed, send the result by server-side apply, with force.
//
// [Report] then gives the member's item for AggregateStatus.
//
// Inputs are never written to, and no result shares a map or slice with them.
package propagation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
	"github.com/kinterpret/kinterpret/internal/object/memberwrites"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
	"github.com/kinterpret/kinterpret/interpreter"
)

// An Option configures [Prepare].
type Option func(*config)

type config struct {
	manager                string
	calls                  []interpreter.CallOption
	takesOver, keepsJobTTL bool
}

// FieldManager gives the name that you apply under, which is "kinterpret" by default.
// With any other than the one in your requests, every call finds a change.
func FieldManager(name string) Option { return func(c *config) { c.manager = name } }

// WithCallOptions passes options, such as [interpreter.WithTrace], to the Prune and Retain hooks.
func WithCallOptions(opts ...interpreter.CallOption) Option {
	return func(c *config) { c.calls = append(c.calls, opts...) }
}

// TakeOver lets the apply overwrite an object of the member's own that has the same name.
func TakeOver() Option { return func(c *config) { c.takesOver = true } }

// KeepJobTTL sends a job with its time to live. The member then deletes the job
// once it has finished, so you must remember not to send it again.
func KeepJobTTL() Option { return func(c *config) { c.keepsJobTTL = true } }

// ErrNotOwned means that the member has an object of this name that is not ours. See [TakeOver] and [Adopt].
var ErrNotOwned = errors.New("the member has an object of this name that is not ours")

var errNoManager = errors.New("the field manager has no name")

// onlyIfAbsent is a resourceVersion that no object has. An API server ignores it
// in an apply that creates the object, and answers any other with a conflict.
const onlyIfAbsent = "1"

// Prepare returns what to send to a member by server-side apply, with force, and
// whether there is any need to. The template is the hub's object, or the member's
// part of it, not yet pruned. Observed is the member's copy, or nil if it has none.
//
// The result is the template, pruned and stamped, and without a job's time to live. The member
// keeps whatever that does not set, so Retain counts only for the fields that it does set.
//
// If observed is out of date, also if it is nil, the member answers the apply with a
// conflict. If it is not ours, the error is [ErrNotOwned]. Any refusal is the caller's to handle.
//
// Changed is true if the template is not the one last sent, or if another manager
// has changed or removed one of our fields. Without managedFields in observed,
// only the first is noticed. [Drift] says which it is.
func Prepare(ctx context.Context, in *interpreter.Interpreter, template, observed *unstructured.Unstructured, opts ...Option) (apply *unstructured.Unstructured, changed bool, err error) {
	apply, changes, err := prepare(ctx, in, template, observed, opts)
	return apply, len(changes) > 0, err
}

func configOf(opts []Option) (config, error) {
	c := config{manager: "kinterpret"}
	for _, opt := range opts {
		if opt != nil {
			opt(&c)
		}
	}
	if c.manager == "" {
		return c, errNoManager
	}
	// Whatever the caller asks, the hooks' results are only read, and what is sent is copied from them.
	c.calls = append(c.calls, interpreter.ShareUnchanged())
	if !c.keepsJobTTL {
		c.calls = append(c.calls, interpreter.RemoveJobTTL())
	}
	return c, nil
}

func prepare(ctx context.Context, in *interpreter.Interpreter, template, observed *unstructured.Unstructured, opts []Option) (*unstructured.Unstructured, []Change, error) {
	c, err := configOf(opts)
	if err != nil {
		return nil, nil, err
	}
	manifest, err := manifestOf(ctx, in, template, c.calls)
	if err != nil {
		return nil, nil, err
	}
	note, err := memberwrites.Note(manifest.Object)
	if err != nil {
		return nil, nil, fmt.Errorf("template: %w", err)
	}
	uid := string(template.GetUID())
	changes := []Change{{Cause: CauseAbsent}}
	if observed == nil && !c.takesOver {
		manifest.SetResourceVersion(onlyIfAbsent)
	}
	if observed != nil {
		retained, err := retainedOf(ctx, in, manifest, observed, c.calls)
		if err != nil {
			return nil, nil, err
		}
		lacksNote := annotation(jsonvalue.Read(observed.Object), memberwrites.NoteAnnotation) == ""
		note = cmp.Or(annotation(jsonvalue.Read(retained), memberwrites.NoteAnnotation), note)
		changes, err = c.fitTo(observed, manifest, retained, uid)
		if err != nil {
			return nil, nil, fmt.Errorf("observed: %w", err)
		}
		// Without a note, the hub's next change of a value that a controller steers would go unnoticed.
		if len(changes) == 0 && lacksNote && memberwrites.IsSteered(retained) {
			changes = []Change{{Cause: CauseRetain}}
		}
	}
	if note != "" {
		annotate(jsonvalue.Read(manifest.Object), memberwrites.NoteAnnotation, note)
	}
	if uid != "" {
		annotate(jsonvalue.Read(manifest.Object), stamp.UIDAnnotation, uid)
	}
	return manifest, changes, nil
}

// retainedOf returns nil if there is nothing to retain. An operator's kind can be scaled or steered though nobody has written it a hook.
func retainedOf(ctx context.Context, in *interpreter.Interpreter, manifest, observed *unstructured.Unstructured, opts []interpreter.CallOption) (map[string]any, error) {
	retained, err := in.Retain(ctx, manifest, observed, opts...)
	switch {
	case err == nil:
		return retained.Object, nil
	case !errors.Is(err, interpreter.ErrNoHook):
		return nil, err
	case strings.Contains(manifest.GroupVersionKind().Group, "."):
		return memberwrites.ByControllers(manifest.Object, observed.Object)
	default:
		return nil, nil
	}
}

// fitTo turns a manifest into an update of observed. Retained may be nil. The uid is the template's.
func (c config) fitTo(observed, manifest *unstructured.Unstructured, retained map[string]any, uid string) ([]Change, error) {
	member := jsonvalue.Read(observed.Object)
	if err := requireSameObject(jsonvalue.Read(manifest.Object), member); err != nil {
		return nil, err
	}
	owners, err := managed.OwnersOf(observed.Object, c.manager)
	if err != nil {
		return nil, err
	}
	if !c.takesOver && !c.owns(member, owners, uid) {
		return nil, fmt.Errorf("%s %.253q: %w", manifest.GetKind(), manifest.GetName(), ErrNotOwned)
	}
	if memberwrites.HasOwned(manifest.Object) {
		manifest.Object, err = withOwned(manifest.Object, observed.Object, c.manager, owners.Ours() || owners.Others())
	}
	if err != nil {
		return nil, err
	}
	var overridden overrides
	if retained != nil {
		manifest.Object, overridden, err = takeRetained(manifest.Object, retained, observed.Object, owners)
		if err != nil {
			return nil, err
		}
	}
	draft := jsonvalue.Read(manifest.Object)
	if manifest.GroupVersionKind().GroupKind() == jobKind {
		keepAdoptedSelector(draft, member, owners)
	}

	changes, err := changesOf(manifest, observed, owners, overridden, uid)
	if note := overridden.note(); note != "" {
		annotate(draft, retainedAnnotation, note)
	}
	for _, key := range [...]string{"uid", "resourceVersion"} {
		if value := member.Get("metadata", key).Text(); value != "" {
			draft.Set(value, "metadata", key)
		}
	}
	return changes, errors.Join(err, member.Err())
}

// owns holds for a copy that our manager has written, or that was sent under another name but not from another template.
func (c config) owns(member jsonvalue.Field, owners managed.Owners, uid string) bool {
	if owners.Ours() || slices.Contains(owners.OtherManagers(), c.manager) {
		return true
	}
	switch {
	case annotation(member, digestAnnotation) == "":
		return false
	case !owners.Others():
		return true
	case annotation(member, stamp.UIDAnnotation) != "":
		return !isOfAnotherTemplate(member, uid)
	default:
		return hasAppliedDigest(member)
	}
}

// hasAppliedDigest tells a copy that was sent from an object that somebody in the member has created from one, annotations and all.
func hasAppliedDigest(member jsonvalue.Field) bool {
	for entry := range member.Get("metadata", "managedFields").Items() {
		hasDigest := entry.Get("fieldsV1", "f:metadata", "f:annotations", "f:"+digestAnnotation).Exists()
		if hasDigest && entry.Get("operation").Text() == "Apply" {
			return true
		}
	}
	return false
}

func isOfAnotherTemplate(member jsonvalue.Field, uid string) bool {
	sent := annotation(member, stamp.UIDAnnotation)
	return sent != "" && sent != uid
}

func changesOf(manifest, observed *unstructured.Unstructured, owners managed.Owners, overridden overrides, uid string) (changes []Change, _ error) {
	draft, member := jsonvalue.Read(manifest.Object), jsonvalue.Read(observed.Object)
	kind, hasOwners := manifest.GroupVersionKind().GroupKind(), owners.Ours() || owners.Others()
	isNewTemplate := isOfAnotherTemplate(member, uid) || annotation(draft, digestAnnotation) != annotation(member, digestAnnotation)
	// A value that we still own is the one that we last sent.
	isAsWeSent := func(key string) bool { return !hasOwners || owners.Field("data").Field(key).Ours() }
	if isNewTemplate || (kind == secretKind && hasOtherValues(draft, member, isAsWeSent)) {
		changes = append(changes, Change{Cause: CauseTemplate})
	}
	if !hasOwners {
		return changes, nil
	}
	if !isNewTemplate && overridden.departFrom(annotation(member, retainedAnnotation)) {
		changes = append(changes, Change{Cause: CauseRetain})
	}
	a := audit{isCustom: !kinds.IsKubernetesGroup(kind.Group), isNewTemplate: isNewTemplate}
	err := a.fields(withoutName(manifest.Object), observed.Object, owners)
	return append(changes, sortedByPath(a.changes)...), err
}

// requireSameObject lets pass what either leaves out, such as a namespace that the client supplies.
func requireSameObject(template, observed jsonvalue.Field) error {
	for _, path := range [...][]string{{"apiVersion"}, {"kind"}, {"metadata", "namespace"}, {"metadata", "name"}} {
		ours, theirs := template.Get(path...).Text(), observed.Get(path...).Text()
		if ours != theirs && ours != "" && theirs != "" {
			return fmt.Errorf("its %s is %.64q, but the template's is %.64q", path[len(path)-1], theirs, ours)
		}
	}
	return nil
}
