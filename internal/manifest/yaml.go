package manifest

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// yamlRoots parses a section. As in kubectl, its last line has an ending, which a block of text keeps.
// An alias may stand for an anchor of an earlier section, which kubectl does not allow.
func (p *parser) yamlRoots(text string, linesBefore int) ([]*yaml.Node, error) {
	text = withoutMark(text)
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	roots, err := decodeYAML(text)
	shift := linesBefore
	if err != nil && strings.Contains(err.Error(), "unknown anchor") {
		roots, err = p.decodeWithAnchors(text)
		shift -= anchorLines
	}
	if err != nil {
		return nil, p.yamlError(err, shift, linesBefore)
	}
	for _, root := range roots {
		p.settle(root, shift)
	}
	return roots, nil
}

var markAfterComments = regexp.MustCompile(`^(\x{feff}?[ \t]*(#.*)?\r?\n)*\x{feff}`)

// withoutMark removes the byte order marks that concatenating files leaves before a document.
func withoutMark(text string) string {
	if !strings.Contains(text, markUTF8) {
		return text
	}
	head := markAfterComments.FindString(text)
	return strings.ReplaceAll(head, markUTF8, "") + text[len(head):]
}

func decodeYAML(text string) (roots []*yaml.Node, _ error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for len(roots) <= MaxDocuments {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return roots, nil
		}
		if err != nil {
			return nil, err
		}
		roots = append(roots, document.Content...)
	}
	return nil, ErrTooMany
}

var (
	// AnchorName matches what may be an anchor, and aliasName what may be an alias. Both also match within strings.
	AnchorName = regexp.MustCompile(`&[\w-]+`)
	aliasName  = regexp.MustCompile(`\*[\w-]+`)
)

// anchorLines is how many lines [parser.decodeWithAnchors] puts before the text.
const anchorLines = 2

// decodeWithAnchors begins with a document of stand-ins for the earlier anchors, and then puts the real nodes in their place.
func (p *parser) decodeWithAnchors(text string) ([]*yaml.Node, error) {
	var earlier []*yaml.Node
	standIns := "["
	for _, alias := range slices.Compact(slices.Sorted(slices.Values(aliasName.FindAllString(text, -1)))) {
		node := p.anchor(alias[1:])
		if node != nil {
			earlier = append(earlier, node)
			standIns += "&" + alias[1:] + " 0,"
		}
	}
	between := "]\n---\n"
	if strings.HasPrefix(text, "---") || strings.HasPrefix(text, "%") {
		between = "]\n...\n"
	}
	roots, err := decodeYAML(standIns + between + text)
	if err != nil {
		return nil, err
	}
	for i, node := range earlier {
		*roots[0].Content[i] = *node
	}
	return roots[1:], nil
}

// settle makes a tree's lines those of the file, and notes its anchors.
func (p *parser) settle(node *yaml.Node, shift int) {
	node.Line += shift
	if node.Anchor != "" {
		if p.file.anchors == nil {
			p.file.anchors = map[string]*yaml.Node{}
		}
		p.file.anchors[node.Anchor] = node
	}
	for _, child := range node.Content {
		p.settle(child, shift)
	}
}

var yamlErrorPrefix = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// yamlError places an error without a line at the start of its section, unless that is the file's.
func (p *parser) yamlError(err error, shift, linesBefore int) error {
	match := yamlErrorPrefix.FindStringSubmatch(err.Error())
	if match == nil {
		return FileError(p.file.Name, err)
	}
	message := err.Error()[len(match[0]):]
	line, _ := strconv.Atoi(match[1])
	if line > 0 || linesBefore > 0 {
		line = max(line+shift, linesBefore+1)
	}
	if strings.HasPrefix(message, "exceeded max depth") {
		return &Error{File: p.file.Name, Line: line, Err: errTooDeep}
	}
	return p.file.errorf(line, "invalid YAML: %s%s", message, p.file.likelyCause(line))
}

// EndsOpen reports whether YAML text stops inside quotes or brackets.
func EndsOpen(text string) bool {
	// Aliases are beside the point, and might be unknown.
	_, err := decodeYAML(aliasName.ReplaceAllString(text, "a"))
	return err != nil && openEnd.MatchString(err.Error())
}

var openEnd = regexp.MustCompile(`unexpected end of stream|did not find expected (','|node content)`)

var commonSlips = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{regexp.MustCompile(`^ *\t`), "is indented with a tab: use spaces"},
	{regexp.MustCompile(`^ *\x{a0}|[:-]\x{a0}`), "has a no-break space: use a plain one"},
	{regexp.MustCompile("^```"), "is a Markdown fence: remove it"},
	{regexp.MustCompile(`^\s*\{\{`), "is a template's: render the file first"},
	{regexp.MustCompile(`^\s*(//|/\*)`), "is a comment that neither JSON nor YAML has: remove it"},
	{regexp.MustCompile(`^<{7} `), "starts a merge conflict"},
}

// likelyCause explains a syntax error, which the parser may place a little after or before its cause.
func (f *File) likelyCause(line int) string {
	number := f.linesBefore
	for text := range strings.Lines(f.Text) {
		if number++; number < line-2 || number > line+1 {
			continue
		}
		for _, slip := range commonSlips {
			if slip.pattern.MatchString(text) {
				return fmt.Sprintf(" (line %d %s)", number, slip.cause)
			}
		}
	}
	return ""
}
