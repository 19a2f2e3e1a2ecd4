package karmada

// With AnswersHeader set to PlainAnswers, a caller of a webhook says that it is not Karmada. The plain route then runs no guard.
const (
	AnswersHeader = "Kinterpret-Answers"
	PlainAnswers  = "plain"
)
