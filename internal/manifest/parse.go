package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// parser reads the sections of a file, or of a part, into its documents.
type parser struct {
	converter
	// part is empty for a whole file.
	part       Part
	keepsTrees bool

	// stray is the fault of the first document that is no object.
	stray      *Error
	hasObjects bool
}

// Parse reads the content of one file. Its error is an [*Error].
func Parse(name string, data []byte) (*File, error) { return new(parser).whole(name, data) }

// ParseTrees is [Parse], and also keeps the syntax, for whoever rewrites the file.
func ParseTrees(name string, data []byte) (*File, error) {
	return (&parser{keepsTrees: true}).whole(name, data)
}

// ParseSettings is [Parse] for another tool's settings, which are no objects. A
// key may be repeated at the top too, and the last counts. A document that is a
// list comes as the value of [ListKey].
func ParseSettings(name string, data []byte) (*File, error) {
	return (&parser{converter: converter{isSettings: true}}).whole(name, data)
}

// ListKey holds a list's items, and a document that is a list. See [ParseSettings].
const ListKey = "items"

func (p *parser) whole(name string, data []byte) (*File, error) {
	if len(data) > MaxFileBytes {
		return nil, &Error{File: name, Err: ErrTooLarge}
	}
	text, err := UTF8(name, data)
	if err != nil {
		return nil, err
	}
	p.file = newFile(name, text, 0)
	p.file.head = string(data[:min(len(data), len(markUTF8))])
	sections, err := Sections(bufio.NewReader(bytes.NewReader(text)))
	if err != nil {
		return nil, FileError(name, err)
	}
	return p.parse(text, sections)
}

// A Part is a section of a file, one of several JSON objects in it, or an item of a list.
type Part struct {
	Text []byte
	// LinesBefore is how many lines of the file precede it.
	LinesBefore int
	// IsAlone is set if the file has no other part.
	IsAlone bool
	// List is the list that it is an item of, without the items.
	List map[string]any
	// Anchor finds an anchor in the parts before it.
	Anchor func(name string) *yaml.Node
	Budget *AliasBudget
	// DefersManagedFields is [jsonvalue.Rules.DefersManagedFields], for the items of a list in JSON.
	DefersManagedFields bool
}

// ParsePart gives the documents and faults that [Parse] would find in that part of the whole file. It does not keep part.Text.
func ParsePart(name string, part Part) (*File, error) {
	if !utf8.Valid(part.Text) {
		_, err := UTF8(name, part.Text)
		fault, _ := errors.AsType[*Error](err)
		if fault != nil {
			fault.Line += part.LinesBefore
			return nil, fault
		}
	}
	p := parser{converter: converter{file: newFile(name, part.Text, part.LinesBefore), budget: part.Budget}, part: part, hasObjects: !part.IsAlone}
	return p.parse(part.Text, []Section{{End: int64(len(part.Text)), LinesBefore: part.LinesBefore}})
}

// parse is given the file's text as bytes too, since the JSON decoder reads those without a copy.
func (p *parser) parse(text []byte, sections []Section) (*File, error) {
	err := p.refuse()
	for i := 0; err == nil && i < len(sections); i++ {
		err = p.section(text, sections[i])
	}
	switch {
	case err != nil:
		return nil, err
	case p.stray != nil && !p.hasObjects:
		return nil, &Error{File: p.file.Name, Line: p.stray.Line, Err: ErrNoObjects}
	case p.stray != nil:
		return nil, p.stray
	default:
		return p.file, nil
	}
}

const helmHeaderBytes = 512

var (
	helmReport    = regexp.MustCompile(`(?m)^NAME: .*\nLAST DEPLOYED: `)
	errHelmReport = errors.New(`this is the report of "helm install --dry-run", which is no YAML: use "helm template" or "helm get manifest"`)
)

// refuse finds what is not worth parsing.
func (p *parser) refuse() error {
	f := p.file
	before, _, hasNUL := strings.Cut(f.Text, "\x00")
	switch {
	case hasNUL:
		// Neither YAML nor JSON allows that character. This is its usual cause.
		return &Error{File: f.Name, Line: f.linesBefore + strings.Count(before, "\n") + 1, Err: errNotText}
	case f.linesBefore == 0 && p.part.List == nil && helmReport.MatchString(f.Text[:min(len(f.Text), helmHeaderBytes)]):
		return &Error{File: f.Name, Line: 1, Err: errHelmReport}
	case len(f.Text) > MaxValues && countValues(f.Text, !StartsLikeJSON([]byte(f.Text[:minHeadBytes]))) > MaxValues:
		return &Error{File: f.Name, Err: errTooDense}
	default:
		return nil
	}
}

// StartsLikeJSON reports whether text begins with an object. That may yet be YAML's flow style.
func StartsLikeJSON(text []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(bytes.TrimPrefix(text, []byte(markUTF8)), whiteSpace), []byte("{"))
}

var quotedKey = regexp.MustCompile(`^\x{feff}?\s*\{\s*"`)

func (p *parser) section(fileText []byte, section Section) error {
	data, text := fileText[section.Start:section.End], p.file.Text[section.Start:section.End]
	var jsonErr error
	if StartsLikeJSON(data) {
		jsonErr = p.json(data, section)
		p.file.JSON = jsonErr == nil && len(data) == len(fileText)
		if !errors.Is(jsonErr, errMayBeYAML) {
			return jsonErr
		}
		if len(text) > MaxValues && countValues(text, true) > MaxValues {
			return &Error{File: p.file.Name, Err: errTooDense}
		}
	}
	roots, err := p.yamlRoots(text, section.LinesBefore)
	if err != nil && jsonErr != nil && quotedKey.MatchString(text) {
		return jsonErr
	}
	if err != nil {
		return err
	}
	return p.addTree(Tree{Section: section, Roots: roots})
}

// depth is that of the part's own documents in the whole file.
func (p *parser) depth() int {
	if p.part.List != nil {
		return itemDepth
	}
	return 0
}

// itemDepth is that of an item of a list.
const itemDepth = 2

func (p *parser) anchor(name string) *yaml.Node {
	if p.part.Anchor != nil {
		return p.part.Anchor(name)
	}
	return p.file.Anchor(name)
}

func (p *parser) addTree(tree Tree) error {
	if p.keepsTrees {
		p.file.Trees = append(p.file.Trees, tree)
	}
	for _, root := range tree.Roots {
		if p.isSettings && root.Kind == yaml.SequenceNode {
			key := &yaml.Node{Kind: yaml.ScalarNode, Value: ListKey, Line: root.Line}
			root = &yaml.Node{Kind: yaml.MappingNode, Line: root.Line, Content: []*yaml.Node{key, root}}
		}
		value, err := p.convert(root, p.depth())
		if err == nil {
			err = p.addNode(root, value, p.part.List)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addNode records a document, or the items of a list kind.
func (p *parser) addNode(node *yaml.Node, value any, list map[string]any) error {
	content, isObject := value.(map[string]any)
	if !isObject && value != nil && p.stray == nil {
		p.stray = &Error{File: p.file.Name, Line: node.Line, Err: fmt.Errorf("a document must be an object: %w", jsonvalue.Mismatch("keys and values", value))}
	}
	if !isObject {
		return nil
	}
	p.hasObjects = true
	giveType(content, list)
	doc := &Document{File: p.file, Line: node.Line, Content: content, tree: func() *yaml.Node { return resolve(node) }}
	if !isList(content) {
		return p.add(doc)
	}
	items, isArray := content[ListKey].([]any)
	if !isArray && content[ListKey] != nil {
		return doc.ErrorAt(jsonvalue.At(jsonvalue.Mismatch("a list", content[ListKey]), ListKey), ListKey)
	}
	itemNodes := doc.Find(ListKey)
	for i, item := range items {
		err := p.addNode(itemNodes.Content[i], item, content)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) add(docs ...*Document) error {
	p.file.Documents = append(p.file.Documents, docs...)
	if len(p.file.Documents) > MaxDocuments {
		return &Error{File: p.file.Name, Err: ErrTooMany}
	}
	return nil
}
