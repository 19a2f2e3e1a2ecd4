package builtin

import (
	"github.com/kinterpret/kinterpret/interpreter"
)

type placement = interpreter.Placement

const indexedReason = "each part of an Indexed Job would count its indexes from 0"

var (
	divided    = placed(placement{Mode: interpreter.PlacementDivided})
	replicated = placed(placement{Mode: interpreter.PlacementReplicated})
)

// placed makes the hook of a kind whose objects are all placed alike.
func placed(answer placement) hook[placement] {
	return read(func(field) placement { return answer })
}

func single(reason string) hook[placement] {
	return placed(placement{Mode: interpreter.PlacementSingle, Reason: reason})
}

func replicatedWithData(reason string) hook[placement] {
	return placed(placement{Mode: interpreter.PlacementReplicated, HoldsData: true, Reason: reason})
}

func statefulSetPlacement(object field) placement {
	if len(object.Get("spec", "volumeClaimTemplates").List()) == 0 {
		return placement{Mode: interpreter.PlacementDivided}
	}
	return placement{Mode: interpreter.PlacementSingle, HoldsData: true, Reason: "each replica has volumes of its own"}
}

func jobPlacement(object field) placement {
	if isIndexed(object) {
		return placement{Mode: interpreter.PlacementSingle, Reason: indexedReason}
	}
	return placement{Mode: interpreter.PlacementDivided}
}

func isIndexed(job field) bool { return job.Get("spec", "completionMode").Text() == "Indexed" }
