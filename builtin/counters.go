package builtin

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// counter is an integer field of a status.
type counter struct {
	name string
	// always is set if the API's type writes the field even when it is zero.
	always bool
}

type counters []counter

// total adds up each counter over the members.
func (c counters) total(members []member) []int64 {
	sums := make([]int64, len(c))
	for _, one := range members {
		for i, counter := range c {
			sums[i] += int64(one.status.Get(counter.name).Int32())
		}
	}
	return sums
}

// write stores a value for each counter in status. A value that the API could not hold is a fault of object.
func (c counters) write(object field, status map[string]any, values []int64) map[string]any {
	for i, counter := range c {
		switch value := values[i]; {
		case value > math.MaxInt32 || value < math.MinInt32:
			object.Fail(fmt.Errorf("status.%s: the sum %d does not fit in 32 bits", counter.name, value))
		case value != 0 || counter.always:
			status[counter.name] = value
		default:
			delete(status, counter.name)
		}
	}
	return status
}

// of returns the counters of one status.
func (c counters) of(status field) map[string]any {
	return c.write(status, map[string]any{}, c.total([]member{{status: status}}))
}

// encode writes the values as a JSON object.
func (c counters) encode(values []int64) []byte {
	raw := append(make([]byte, 0, 256), '{')
	for i, counter := range c {
		if values[i] == 0 && !counter.always {
			continue
		}
		if len(raw) > 1 {
			raw = append(raw, ',')
		}
		raw = append(append(append(raw, '"'), counter.name...), '"', ':')
		raw = strconv.AppendInt(raw, values[i], 10)
	}
	return append(raw, '}')
}

// scan reads the counters with which a report starts, in any order and with any spaces, ten times faster
// than a JSON decoder (BenchmarkFastPathCounters); that decides the cost of aggregating many members.
// It returns the text from the first other field on, and gives up on anything unusual before that.
func (c counters) scan(raw []byte, values []int64) (rest []byte, ok bool) {
	raw = trimSpace(raw)
	if len(raw) < 2 || raw[0] != '{' || raw[len(raw)-1] != '}' {
		return nil, false
	}
	rest = raw[1:]
	for entry := range bytes.SplitSeq(raw[1:len(raw)-1], []byte(",")) {
		key, digits, _ := bytes.Cut(entry, []byte(":"))
		key, opened := bytes.CutPrefix(trimSpace(key), []byte(`"`))
		key, closed := bytes.CutSuffix(key, []byte(`"`))
		i := slices.IndexFunc(c, func(counter counter) bool { return counter.name == string(key) })
		if !opened || !closed || i < 0 {
			return rest, opened
		}
		digits = trimSpace(digits)
		value, err := strconv.ParseUint(string(digits), 10, 31)
		if err != nil || (digits[0] == '0' && len(digits) > 1) {
			return nil, false
		}
		values[i], rest = int64(value), rest[len(entry)+1:]
	}
	return nil, true
}

// trimSpace knows only JSON's white space, and is quicker than bytes.Trim where there is none.
func trimSpace(text []byte) []byte {
	if len(text) > 0 && text[0] > ' ' && text[len(text)-1] > ' ' {
		return text
	}
	return bytes.Trim(text, " \t\r\n")
}
