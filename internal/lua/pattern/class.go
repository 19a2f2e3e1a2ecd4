package pattern

// classAt returns the single-character class that starts at p: a, ., %a or [set].
func (m *Matcher) classAt(p int) string {
	rest := m.Pattern[p:]
	switch rest[0] {
	case '%':
		return rest[:min(2, len(rest))]
	case '[':
		first := 1
		if len(rest) > 1 && rest[1] == '^' {
			first = 2
		}
		for i := first; i < len(rest); i++ {
			if rest[i] == '%' {
				i++
			} else if rest[i] == ']' && i > first {
				m.step(i)
				return rest[:i+1]
			}
		}
		panic(Error("malformed pattern (missing ']')"))
	default:
		return rest[:1]
	}
}

// accepts reports whether the subject has a character of class at s.
func (m *Matcher) accepts(s int, class string) bool {
	m.step(len(class))
	if s >= len(m.Subject) {
		return false
	}
	switch c := m.Subject[s]; class[0] {
	case '.':
		return true
	case '%':
		// A % at the end is an error in Lua 5.1, but in gopher-lua it only matches nothing.
		return len(class) > 1 && inNamedClass(c, class[1])
	case '[':
		return inSet(c, class)
	default:
		return c == class[0]
	}
}

func inSet(c byte, set string) bool {
	members, wanted := set[1:len(set)-1], true
	if members[0] == '^' {
		members, wanted = members[1:], false
	}
	for len(members) > 0 {
		var found bool
		switch {
		case members[0] == '%' && len(members) > 1:
			found, members = inNamedClass(c, members[1]), members[2:]
		case len(members) > 2 && members[1] == '-':
			found, members = members[0] <= c && c <= members[2], members[3:]
		default:
			found, members = members[0] == c, members[1:]
		}
		if found {
			return wanted
		}
	}
	return !wanted
}

func inNamedClass(c, name byte) bool {
	const lowerBit = 0x20
	isLetter := isLower(c) || isUpper(c)
	var found bool
	switch name | lowerBit {
	case 'a':
		found = isLetter
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = isLower(c)
	case 'p':
		found = '!' <= c && c <= '~' && !isLetter && !isDigit(c)
	case 's':
		found = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		found = isUpper(c)
	case 'w':
		found = isLetter || isDigit(c)
	case 'x':
		found = isDigit(c) || 'a' <= c|lowerBit && c|lowerBit <= 'f'
	case 'z':
		found = c == 0
	default:
		return c == name
	}
	return found != isUpper(name)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
