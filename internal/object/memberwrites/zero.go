package memberwrites

import (
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
	"github.com/kinterpret/kinterpret/internal/object/signs"
)

// keepZeros returns the hub's spec with the counts that an autoscaler has taken to 0.
//
// Who scales to 0 does not own the count, so an autoscaler looks like a person. Unless the note
// shows that a controller is at work, the 0 is undone once. It stays if it then comes back.
func (m *merger) keepZeros(hubs, members any, anyone managed.Owners) any {
	ours, _ := jsonvalue.Plain(hubs).(map[string]any)
	theirs, _ := jsonvalue.Plain(members).(map[string]any)
	result := editor{original: ours}
	for name, count := range ours {
		isZeroed := jsonvalue.Equal(theirs[name], int64(0)) && !jsonvalue.Equal(count, int64(0)) && signs.IsCount(name, count)
		isScaled := isZeroed && anyone.HasParts() && !anyone.Field(name).Others()
		if !isScaled || (m.sent != nil && !jsonvalue.Equal(m.sent.Values["spec."+name], count)) {
			continue
		}
		m.isSteered = true
		if m.sent != nil && m.sent.IsSteered {
			result.set(name, int64(0))
		}
	}
	return orElse(result.object(), hubs)
}
