package interpreter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

func TestARelationNeedsAKnownTypeAndATarget(t *testing.T) {
	service := v1alpha1.DependentObjectReference{APIVersion: "v1", Kind: "Service", Name: "web"}
	unnamed := v1alpha1.DependentObjectReference{APIVersion: "v1", Kind: "Service"}
	for want, relation := range map[string]v1alpha1.Relation{
		`relations[0]: type: "Owns" is none of Scales, Selects, Calls, Produces, Uses`: {Type: "Owns", DependentObjectReference: service},
		`relations[0]: type: "" is none of`:                                            {DependentObjectReference: service},
		"relations[0]: it has neither a name nor a labelSelector":                      {Type: v1alpha1.RelationCalls, DependentObjectReference: unnamed},
	} {
		in := only(hooks{GetRelations: returns([]v1alpha1.Relation{relation}, nil)})
		_, err := in.GetRelations(t.Context(), widget())
		assert.ErrorContains(t, err, want)
	}
}
