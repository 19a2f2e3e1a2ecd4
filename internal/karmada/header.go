package karmada

import "context"

// With AnswersHeader set to PlainAnswers, a caller of a webhook says that it is not Karmada. The plain route then runs no guard.
const (
	AnswersHeader = "Kinterpret-Answers"
	PlainAnswers  = "plain"
)

type callerKey struct{}

// AsCaller marks the calls of a Karmada that embeds the library. Its webhooks are not asked for plain
// answers, which would pass for those of the user's own hook and reach the controllers unguarded.
func AsCaller(ctx context.Context) context.Context {
	return context.WithValue(ctx, callerKey{}, true)
}

// IsCaller reports whether ctx comes from [AsCaller].
func IsCaller(ctx context.Context) bool { return ctx.Value(callerKey{}) != nil }
