package builtin

// retainPod takes from the member every field of the spec that differs, other
// than the few that an update may change. The hub's API server refuses the same
// changes, so a difference is the work of the member's admission or scheduler.
func retainPod(draft, observed field) {
	mirrorText(draft, observed, "spec", "nodeName")
	mirrorText(draft, observed, "spec", "serviceAccountName")
	mirrorList(draft, observed, "spec", "volumes")
	ours, theirs := draft.Get("spec"), observed.Get("spec")
	// Until its last gate is gone, a pod's choice of nodes may be narrowed.
	gated := len(theirs.Get("schedulingGates").List()) > 0
	for key := range theirs.Object() {
		switch key {
		case "volumes", "initContainers", "containers", "tolerations", "schedulingGates", "activeDeadlineSeconds":
		case "nodeSelector", "affinity":
			keepPlacement(ours, theirs, key, gated)
		default:
			keepDifferent(ours, theirs, "spec", key)
		}
	}
	keepContainers(ours, theirs, "initContainers")
	keepContainers(ours, theirs, "containers")
	keepTolerations(ours, theirs)
	keepGates(draft, observed)
	queuedPod.Retain(draft, observed)
	// A deadline may only come closer.
	hubs, members := ours.Get("activeDeadlineSeconds"), theirs.Get("activeDeadlineSeconds")
	if members.Exists() && (!hubs.Exists() || members.Int() < hubs.Int()) {
		ours.Set(members.Int(), "activeDeadlineSeconds")
	}
}

func keepDifferent(ours, theirs field, parent, key string) {
	if relate(ours.Object(), theirs.Object(), parent, key) != same {
		mirror(ours, theirs, key)
	}
}

func keepPlacement(ours, theirs field, key string, gated bool) {
	switch {
	case !gated:
		keepDifferent(ours, theirs, "spec", key)
	case key == "affinity":
		keepAdditions(ours, theirs, "spec", key)
	default:
		for label, value := range theirs.Get(key).Object() {
			if text, isText := value.(string); isText {
				ours.Set(text, key, label)
			}
		}
	}
}

// keepContainers gives a list the member's containers in the member's order, with our images.
func keepContainers(ours, theirs field, list string) {
	own := byName(ours.Get(list))
	var merged []any
	for container := range theirs.Get(list).Items() {
		name := container.Get("name").Text()
		match := own[name]
		if !match.Exists() {
			merged = append(merged, container.Value())
			continue
		}
		delete(own, name)
		mirrorList(match, container, "volumeMounts")
		for key := range container.Object() {
			if key != "image" && key != "volumeMounts" {
				keepDifferent(match, container, list, key)
			}
		}
		merged = append(merged, match.Value())
	}
	// With a container that the member lacks, no update can succeed, and its API server will say why.
	if len(own) == 0 && len(merged) > 0 {
		ours.Set(merged, list)
	}
}

// toleration is what identifies one: all but its seconds, which may change.
type toleration struct{ key, operator, value, effect string }

func tolerationOf(entry field) toleration {
	return toleration{entry.Get("key").Text(), entry.Get("operator").Text(), entry.Get("value").Text(), entry.Get("effect").Text()}
}

// nodeTolerations are what admission appends to a pod that lacks them, on updates too.
var nodeTolerations = []any{
	map[string]any{"key": "node.kubernetes.io/not-ready", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": int64(300)},
	map[string]any{"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": int64(300)},
}

// keepTolerations appends our new tolerations to the member's, since none may be removed.
func keepTolerations(ours, theirs field) {
	hubs, members := ours.Get("tolerations"), theirs.Get("tolerations")
	count := len(hubs.List())
	if count > 0 && count < len(members.List()) &&
		relateLists(hubs.List(), members.List()[:count], place{}) == same &&
		relateLists(nodeTolerations, members.List()[count:], place{}) == same {
		return
	}
	unused := map[toleration]any{}
	for entry := range hubs.Items() {
		unused[tolerationOf(entry)] = entry.Value()
	}
	var merged []any
	for entry := range members.Items() {
		own, found := unused[tolerationOf(entry)]
		if !found {
			own = entry.Value()
		}
		delete(unused, tolerationOf(entry))
		merged = append(merged, own)
	}
	for entry := range hubs.Items() {
		if _, isNew := unused[tolerationOf(entry)]; isNew {
			merged = append(merged, entry.Value())
		}
	}
	if len(merged) > 0 {
		ours.Set(merged, "tolerations")
	}
}

// keepGates leaves the member's scheduling gates, less those that the hub has lifted. None may be added or put back.
func keepGates(draft, observed field) {
	var kept []any
	if gates := observed.Get("spec", "schedulingGates"); gates.Exists() {
		wanted := byName(draft.Get("spec", "schedulingGates"))
		hubs := byName(setByHub(observed).Get("spec", "schedulingGates"))
		for gate := range gates.Items() {
			name := gate.Get("name").Text()
			if wanted[name].Exists() || !hubs[name].Exists() {
				kept = append(kept, gate.Value())
			}
		}
	}
	putList(draft.Get("spec"), "schedulingGates", kept)
}
