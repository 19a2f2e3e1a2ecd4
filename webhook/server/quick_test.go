package server

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func holding(value string) string {
	return `{"kind":"x", "request": {"uid":"u","aggregatedStatus":[{"status":{"a":"}\""}}],"object": {"v":` + value + `},"observedObject":{},"replicas":1}}`
}

var usualValues = []string{
	`0`, `-0`, `1.0`, `1e3 `, `9007199254740993`, `9223372036854775808`, `-9223372036854775808`, `true`, `false`, `null`,
	`""`, `"é"`, `"\"\\\/\n\ud83d\ude00\ud800"`, `[]`, `{}`, ` [ 1 , [ {"a" : [] , "a":2, "k:{\"n\":1}":{}} ] ] `,
}

func TestUsualRequestsAreReadQuickly(t *testing.T) {
	for _, value := range usualValues {
		_, ok := unmarshalQuickly([]byte(holding(value)))
		assert.True(t, ok, value)
	}
}

func FuzzQuickAgreesWithLibrary(f *testing.F) {
	for _, value := range append(usualValues,
		`01`, `+1`, `1_0`, `1e999`, `tru`, `1 2`, `[1,]`, `{"a"}`, `{,}`, `"\x"`, "\"\n\"", "\"\xff\"", `"`, `"\`, ``, "\x00",
		`1},"object":{"w":2`, `1}},"request":{"object":{"w":2`, `1},"obj\u0065ct":null,"x":{"w":2`,
		strings.Repeat("[", 10001)+strings.Repeat("]", 10001),
	) {
		f.Add(holding(value))
	}
	f.Add(holding("1") + "x")
	f.Add(`{"request":null}`)
	f.Fuzz(func(t *testing.T, body string) {
		if got, ok := unmarshalQuickly([]byte(body)); ok {
			want, err := unmarshal([]byte(body))
			require.NoError(t, err)
			assert.Equal(t, want, got)
		}
	})
}
