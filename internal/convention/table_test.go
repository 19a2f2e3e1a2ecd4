package convention

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"
)

func requireExamples[Subject any, Verdict comparable](t *testing.T, rows table[Subject, Verdict], read func(example string) Subject) {
	t.Helper()
	for i, row := range rows {
		assert.Equal(t, i == len(rows)-1, row.when == nil, row.example)
		found := rows.find(read(row.example))
		assert.Equal(t, i, found, "%s is decided by the row of %s", row.example, rows[found].example)
	}
}

func objectWith(t *testing.T, fields string) map[string]any {
	text, err := yaml.YAMLToJSON([]byte("{" + fields + "}"))
	require.NoError(t, err, fields)
	object := map[string]any{"metadata": map[string]any{"generation": int64(2)}}
	require.NoError(t, json.Unmarshal(text, &object))
	return object
}

func TestEachRowDecidesItsExample(t *testing.T) {
	requireExamples(t, wordTones, func(word string) string { return word })
	requireExamples(t, neighborTones, func(text string) wordAt {
		before, _, _ := strings.Cut(text, "[")
		w := wordAt{words: wordsOf(text), index: len(wordsOf(before))}
		w.alone = wordTones.decide(w.at(0))
		return w
	})
	requireExamples(t, roles, typeNameOf)
	requireExamples(t, mergePolicies, func(text string) merging {
		kind, conditionType, _ := strings.Cut(text, " ")
		return merging{kind, conditionType, RoleOf(conditionType)}
	})

	first := func(text string) *listed {
		conditions, more, _ := strings.Cut(text, "|")
		r := listen(objectWith(t, "status: {conditions: ["+conditions+"], "+more+"}"), Options{})
		return &listed{condition: r.conditions[0], list: r.listOf(r.conditions), reading: r}
	}
	requireExamples(t, uses, first)
	requireExamples(t, wholeTones, first)
	requireExamples(t, whyNotTones, first)
	requireExamples(t, partTones, first)

	requireExamples(t, settlements, func(fields string) *reading { return listen(objectWith(t, fields), Options{}) })
	whole := func(fields string) *reading { return read(objectWith(t, fields), Options{}) }
	requireExamples(t, overrulings, whole)
	requireExamples(t, phases, whole)
	requireExamples(t, endings, whole)
}
