package vm

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const (
	// minGrowing is the length from which a string may be extended in place, and maxGrowing how many are at a time.
	minGrowing = 1024
	maxGrowing = 64
)

// Join is strings.Join, charged for.
func (m *Machine) Join(parts []string, separator string) Value {
	if len(parts) > 1 && len(parts[0]) >= minGrowing {
		return m.extended(parts[0], parts[1:], separator)
	}
	m.Charge(stringCost)
	for i, part := range parts {
		if m.Charge(len(part)); i > 0 {
			m.Charge(len(separator))
		}
	}
	return glua.LString(strings.Join(parts, separator))
}

// extended adds to start in place if an earlier call made it. Copying would make
// message = message .. more use up the memory limit at a few hundred members.
func (m *Machine) extended(start string, parts []string, separator string) Value {
	added := 0
	for _, part := range parts {
		added += len(separator) + len(part)
	}
	var text *builder
	for _, candidate := range m.growing {
		if candidate.text.String() == start {
			text = candidate
			break
		}
	}
	if text == nil {
		text = &builder{machine: m}
		text.reserve(len(start) + added)
		text.add(start)
		m.growing = append(m.growing[max(0, len(m.growing)-maxGrowing+1):], text)
	}
	text.reserve(added)
	for _, part := range parts {
		text.add(separator)
		text.add(part)
	}
	return text.value()
}

// builder makes a string piece by piece, charging as it grows.
type builder struct {
	machine *Machine
	text    strings.Builder
}

func (b *builder) reserve(bytes int) {
	if bytes > b.text.Cap()-b.text.Len() {
		b.machine.Charge(2*b.text.Cap() + bytes)
		b.text.Grow(bytes)
	}
}

func (b *builder) add(piece string) {
	b.reserve(len(piece))
	b.text.WriteString(piece)
}

func (b *builder) value() Value {
	b.machine.Charge(stringCost)
	return glua.LString(b.text.String())
}
