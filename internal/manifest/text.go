package manifest

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errNotText = errors.New("not text in UTF-8, or in UTF-16 with a byte order mark: save the file as UTF-8")

// UTF8 returns a file's content as valid UTF-8 without a byte order mark. Its error is an [*Error].
func UTF8(name string, data []byte) ([]byte, error) {
	return decodeText(name, data, encoding.UTF8Validator)
}

// PEM is [UTF8] for certificates and keys. It validates nothing: only the
// blocks count, and tools put names in any encoding between them.
func PEM(name string, data []byte) ([]byte, error) {
	return decodeText(name, data, transform.Nop)
}

func decodeText(name string, data []byte, validator transform.Transformer) ([]byte, error) {
	text, _, err := transform.Bytes(decoder(validator), data)
	if err != nil {
		// The text ends where the fault is.
		return nil, &Error{File: name, Line: bytes.Count(text, []byte("\n")) + 1, Err: errNotText}
	}
	return text, nil
}

func decoder(validator transform.Transformer) transform.Transformer {
	// As BOMOverride's fallback, the validator would not see what follows a UTF-8 mark.
	return transform.Chain(unicode.BOMOverride(transform.Nop), validator)
}

// The byte order marks.
const (
	markUTF8    = "\xef\xbb\xbf"
	markUTF16LE = "\xff\xfe"
	markUTF16BE = "\xfe\xff"
)

// IsUTF16 reports whether a file that starts so has that encoding's byte order mark.
func IsUTF16(head []byte) bool {
	return bytes.HasPrefix(head, []byte(markUTF16LE)) || bytes.HasPrefix(head, []byte(markUTF16BE))
}

// UTF8Reader is [UTF8] for a stream, and validates nothing.
func UTF8Reader(source io.Reader) io.Reader {
	return transform.NewReader(source, decoder(transform.Nop))
}

// Encoded returns text in the encoding that the file came in.
func (f *File) Encoded(text string) ([]byte, error) {
	original := unicode.UTF8
	switch {
	case strings.HasPrefix(f.head, markUTF8):
		original = unicode.UTF8BOM
	case strings.HasPrefix(f.head, markUTF16LE):
		original = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(f.head, markUTF16BE):
		original = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return original.NewEncoder().Bytes([]byte(text))
}
