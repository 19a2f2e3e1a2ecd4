package convention

// A table makes one decision about a subject: the first row that fits gives the verdict.
// Each ends in a row that always fits.
type table[Subject any, Verdict comparable] []row[Subject, Verdict]

// A row is one rule.
type row[Subject any, Verdict comparable] struct {
	// example is a subject that this row decides, and no row before it. A test holds it to that.
	// Each table says how its examples are written.
	example string
	// when is nil in the last row.
	when func(Subject) bool
	then Verdict
}

func (rows table[Subject, Verdict]) decide(subject Subject) Verdict {
	return rows[rows.find(subject)].then
}

func (rows table[Subject, Verdict]) find(subject Subject) int {
	last := len(rows) - 1
	for i := range last {
		if rows[i].when(subject) {
			return i
		}
	}
	return last
}
