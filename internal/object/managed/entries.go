package managed

import (
	"math"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// An Entry is one item of managedFields.
type Entry struct {
	Manager, Operation, Subresource string
	Fields                          map[string]any
}

// Entries reads an object's managedFields. They share memory with it.
func Entries(object map[string]any) (entries []Entry, _ error) {
	root := jsonvalue.Read(object)
	for item := range root.Get("metadata", "managedFields").Items() {
		entries = append(entries, Entry{
			Manager:     item.Get("manager").Text(),
			Operation:   item.Get("operation").Text(),
			Subresource: item.Get("subresource").Text(),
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
	for _, entry := range entries {
		if entry.Subresource != "" {
			continue
		}
		fields := jsonvalue.Read(entry.Fields)
		stamps := fields.Get("f:metadata", "f:annotations")
		if stamps.Get("f:"+stamp.ManagedAnnotationsAnnotation).Exists() || stamps.Get("f:"+stamp.GenerationAnnotation).Exists() {
			managers = append(managers, entry.Manager)
		}
		// A webhook configuration has its list in place of a spec.
		count := countValues(fields.Get("f:spec").Object()) + countValues(fields.Get("f:webhooks").Object())
		// A custom resource says outright who created its spec.
		_, hasCreated := fields.Get("f:spec").Object()["."]
		if hasCreated {
			count = math.MaxInt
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
