package propagation

import "slices"

// freeForm are the fields of Kubernetes' own kinds that hold any JSON: those of a
// CRD's schema, a driver's or a class's parameters, and a ControllerRevision's data.
var freeForm = []string{"enum", "default", "example", "parameters"}

// dropNulls removes the nulls from a manifest of one of Kubernetes' own kinds. There a
// null means "not set", but applied it would erase the member's value. In free-form JSON it is data.
func dropNulls(manifest map[string]any) {
	for name, field := range manifest {
		isRevision := name == "data" && manifest["kind"] == "ControllerRevision"
		if field == nil {
			delete(manifest, name)
		} else if !isRevision {
			manifest[name] = withoutNulls(field, name)
		}
	}
}

// withoutNulls changes value, which holder names, in place.
func withoutNulls(value any, holder string) any {
	switch typed := value.(type) {
	case map[string]any:
		for name, field := range typed {
			// Among a schema's properties, "default" is the name of one.
			isData := slices.Contains(freeForm, name) && holder != "properties"
			switch {
			case field == nil:
				delete(typed, name)
			case !isData:
				typed[name] = withoutNulls(field, name)
			}
		}
	case []any:
		items := slices.DeleteFunc(typed, func(item any) bool { return item == nil })
		for i, item := range items {
			items[i] = withoutNulls(item, holder)
		}
		if len(items) < len(typed) {
			return items
		}
	}
	return value
}
