// Package flags has the flags that several commands share. Each group hands what it was given to a library.
package flags

import (
	"fmt"
	"strconv"
	"strings"
)

// Counts is the value of a flag such as --weights east=2,west=1. Unlike pflag's own,
// it refuses a name that is given twice, and takes no space for a part of a name.
type Counts map[string]int64

// String implements [pflag.Value].
func (*Counts) String() string { return "" }

// Type implements [pflag.Value].
func (*Counts) Type() string { return "name=number,..." }

// Set implements [pflag.Value].
func (f *Counts) Set(text string) error {
	if *f == nil {
		*f = Counts{}
	}
	for pair := range strings.SplitSeq(text, ",") {
		name, digits, _ := strings.Cut(pair, "=")
		name = strings.TrimSpace(name)
		number, err := strconv.ParseInt(strings.TrimSpace(digits), 10, 64)
		if err != nil {
			return fmt.Errorf("%.64q is not a name, = and a whole number of 64 bits", pair)
		}
		_, isGiven := (*f)[name]
		if isGiven {
			return fmt.Errorf("%.64q is given twice", name)
		}
		(*f)[name] = number
	}
	return nil
}
