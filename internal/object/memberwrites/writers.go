package memberwrites

import (
	"regexp"
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/managed"
)

var (
	// personsTools are the field managers behind which a person is at work. Any other that is not the hub is a controller.
	personsTools = regexp.MustCompile(`(?i)^(kubectl|kubectl[-_.].*|oc|k9s|helm|curl|mozilla|node-fetch|lens|headlamp|dashboard|terraform.*|hashicorp)$`)
	// scalersNames are for those that write a count without the scale subresource.
	scalersNames = regexp.MustCompile(`(?i)scaler|keda|flagger|rollouts-controller`)
)

// writers says who has written one place of the member's copy.
type writers struct {
	// scalers are among the controllers.
	controllers, scalers, hub managed.Owners
	// isWithinAtomic is set inside a value that has one owner as a whole. The fields above are then that value's.
	isWithinAtomic bool
}

func writersOf(entries []managed.Entry) writers {
	// Nearly every copy has one manager beside those of its status, which spares the search for the hub.
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry managed.Entry) bool { return entry.Subresource == "status" })
	if len(entries) == 1 && entries[0].Subresource == "" {
		return writers{hub: managed.Among(entries)}
	}
	hubs := managed.Hubs(entries)
	var controllers, scalers, hub []managed.Entry
	for _, entry := range entries {
		switch {
		case entry.Subresource == "" && slices.Contains(hubs, entry.Manager):
			hub = append(hub, entry)
		case personsTools.MatchString(entry.Manager):
		case entry.Subresource == "scale", hubs != nil && scalersNames.MatchString(entry.Manager):
			scalers = append(scalers, entry)
			controllers = append(controllers, entry)
		case hubs != nil:
			controllers = append(controllers, entry)
		}
	}
	return writers{controllers: managed.Among(controllers), scalers: managed.Among(scalers), hub: managed.Among(hub)}
}

func (w writers) settled() writers {
	w.isWithinAtomic = w.controllers.IsAtomic() || (w.hub.IsAtomic() && !w.controllers.Others())
	return w
}

func (w writers) field(name string) writers {
	if w.isWithinAtomic {
		return w
	}
	return writers{controllers: w.controllers.Field(name), scalers: w.scalers.Field(name), hub: w.hub.Field(name)}.settled()
}

// items returns the writers of each of the member's items.
func (w writers) items(observed []any) ([]writers, error) {
	all := slices.Repeat([]writers{w}, len(observed))
	if w.isWithinAtomic {
		return all, nil
	}
	var each [3][]managed.Owners
	for i, owners := range [...]managed.Owners{w.controllers, w.scalers, w.hub} {
		list, err := owners.List()
		if err == nil {
			each[i], err = list.Owners(observed)
		}
		if err != nil {
			return nil, err
		}
	}
	for i := range all {
		all[i] = writers{controllers: each[0][i], scalers: each[1][i], hub: each[2][i]}.settled()
	}
	return all, nil
}
