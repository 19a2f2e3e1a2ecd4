package managed

import (
	"math"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// An Entry is one item of managedFields.
type Entry struct {
	Manager, Operation, Subresource, APIVersion string
	Fields                                      map[string]any
}

// Entries reads an object's managedFields. They share memory with it.
func Entries(object map[string]any) (entries []Entry, _ error) {
	root := jsonvalue.Read(object)
	for item := range root.Get("metadata", "managedFields").Items() {
		entries = append(entries, Entry{
			Manager:     item.Get("manager").Text(),
			Operation:   item.Get("operation").Text(),
			Subresource: item.Get("subresource").Text(),
			APIVersion:  item.Get("apiVersion").Text(),
			Fields:      item.Get("fieldsV1").Object(),
		})
	}
	return entries, root.Err()
}

// Hubs names the managers of a member's object that are the hub, or none if the entries do not
// tell. The hub goes by any name: it is the manager that created the spec, and any that wrote a stamp.
func Hubs(entries []Entry) (managers []string) {
	// A member's controller fills in single fields, so a creator has more than one.
	creator, most := "", 1
	isApplied := slices.ContainsFunc(entries, func(e Entry) bool { return e.Operation == "Apply" && e.hasStamp() })
	for _, entry := range entries {
		if entry.Subresource != "" {
			continue
		}
		fields := jsonvalue.Read(entry.Fields)
		if entry.hasStamp() {
			managers = append(managers, entry.Manager)
		}
		// A webhook configuration has its list in place of a spec.
		count := countValues(fields.Get("f:spec").Object()) + countValues(fields.Get("f:webhooks").Object())
		// A custom resource says outright who created its spec.
		_, hasCreated := fields.Get("f:spec").Object()["."]
		if hasCreated {
			count = math.MaxInt
		}
		// An apply does not say so, and an operator can fill in more defaults than the hub has sent.
		isFillingIn := isApplied && entry.Operation == "Update" && entry.isOfCustomResource() && !hasCreated
		if isFillingIn {
			continue
		}
		// An admission can have more fields than a small job.
		if count > most && entry.Manager != Kueue {
			creator, most = entry.Manager, count
		}
	}
	if most > 1 {
		managers = append(managers, creator)
	}
	return managers
}

func (e Entry) hasStamp() bool {
	stamps := jsonvalue.Read(e.Fields).Get("f:metadata", "f:annotations")
	return stamps.Get("f:"+stamp.ManagedAnnotationsAnnotation).Exists() || stamps.Get("f:"+stamp.GenerationAnnotation).Exists()
}

// isOfCustomResource goes by the group, which for a custom resource must have a dot.
// The few of Kubernetes' own groups that have one end in k8s.io.
func (e Entry) isOfCustomResource() bool {
	group, _, _ := strings.Cut(e.APIVersion, "/")
	return strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io")
}

// countValues counts the innermost fields of a set, other than the names that identify list items.
func countValues(fields map[string]any) (count int) {
	for key, value := range fields {
		below, _ := value.(map[string]any)
		switch {
		case len(below) > 0:
			count += countValues(below)
		case strings.HasPrefix(key, "f:") && key != "f:name":
			count++
		}
	}
	return count
}
