package shell

import (
	"io"

	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

const indentStep = "  "

// List writes a long list as JSON or YAML, an item at a time, so that the items can be encoded on all cores and need not be kept.
type List struct {
	Out    io.Writer
	Format Format
	// IsNested makes it the value of a key at the top. The caller writes up to the key's colon, and in JSON ends the last line.
	IsNested bool

	count int
}

// Item is the text of one.
type Item string

// EncodeItem may be called on several goroutines.
func EncodeItem[T any](l *List, value T) (Item, error) {
	if l.Format.Name == JSON {
		text, err := JSONText(value, l.ifNested(indentStep)+indentStep)
		return Item(text), err
	}
	plain, err := jsonvalue.Normalize(value)
	if err != nil {
		return "", err
	}
	text, err := render.YAML([]any{plain})
	return Item(text), err
}

func (l *List) ifNested(text string) string {
	if l.IsNested {
		return text
	}
	return ""
}

// Add writes the next item.
func (l *List) Add(item Item) error {
	l.count++
	switch {
	case l.Format.Name == YAML && l.count == 1:
		return WriteText(l.Out, l.ifNested("\n"), string(item))
	case l.Format.Name == YAML:
		return WriteText(l.Out, string(item))
	case l.count == 1:
		return WriteText(l.Out, l.ifNested(" "), "[\n", l.ifNested(indentStep), indentStep, string(item))
	default:
		return WriteText(l.Out, ",\n", l.ifNested(indentStep), indentStep, string(item))
	}
}

// End closes the list.
func (l *List) End() error {
	lineEnd := "\n"
	if l.IsNested && l.Format.Name == JSON {
		lineEnd = ""
	}
	switch {
	case l.count == 0:
		return WriteText(l.Out, l.ifNested(" "), "[]", lineEnd)
	case l.Format.Name == JSON:
		return WriteText(l.Out, "\n", l.ifNested(indentStep), "]", lineEnd)
	default:
		return nil
	}
}
