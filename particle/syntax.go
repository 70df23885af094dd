package particle

import (
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/yamldoc"
)

// parseYAML returns the mapping that a file holds, or nil after reporting why there is none to read.
func (r *reader) parseYAML(src []byte) *yaml.Node {
	if len(src) > MaxFileSize {
		r.add(SeverityError, 1, 1, "", "the file is larger than the limit of 1 MiB")
		return nil
	}
	if text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), src); err == nil {
		src = text
	}
	r.src = field.Mend(src)

	docs, err := documents(r.src)
	if err != nil || len(docs) > 0 && docs[0].Content[0].Kind != yaml.MappingNode {
		if i := slices.IndexFunc(r.sourceLines(), fence.MatchString); i >= 0 {
			r.add(SeverityError, i+1, 1, "", "this is a Markdown code fence; keep only the YAML between the ``` lines")
			return nil
		}
	}
	if err != nil {
		r.syntaxError(err)
		return nil
	}
	if len(docs) == 0 {
		r.add(SeverityError, 1, 1, "", "the file is empty; the smallest effect is spawn: {rate: 20}")
		return nil
	}
	if len(docs) > 1 {
		r.add(SeverityError, docs[1].Line, docs[1].Column, "", "a second YAML document starts here; a file holds one effect, so move it to its own file, or list both under layers")
	}
	root := docs[0].Content[0]
	if root.Kind != yaml.MappingNode {
		r.add(SeverityError, root.Line, root.Column, "", "an effect file is a mapping of keys such as layers, spawn and animation, but this is "+describe(root)+spaceHint(root))
		return nil
	}
	if culprit, why := measureAliases(root, len(src)); culprit != nil {
		r.add(SeverityError, culprit.Line, culprit.Column, "", why)
		return nil
	}
	return root
}

// documents returns the first two documents in src that hold anything.
func documents(src []byte) ([]*yaml.Node, error) {
	stream := yamldoc.Parse(src)
	if stream.Err != nil {
		return nil, stream.Err
	}
	return slices.DeleteFunc(slices.Clone(stream.Documents), func(doc *yaml.Node) bool { return !yamldoc.Holds(doc) }), nil
}

// lineBreak matches what the YAML parser counts as the end of a line.
var lineBreak = regexp.MustCompile("\r\n|[\n\r\u0085\u2028\u2029]")

func (r *reader) sourceLines() []string {
	if r.lines == nil {
		r.lines = lineBreak.Split(string(r.src), -1)
	}
	return r.lines
}

// line returns the text of a line, counted from 1, or "" if there is none.
func (r *reader) line(number int) string {
	if lines := r.sourceLines(); number >= 1 && number <= len(lines) {
		return lines[number-1]
	}
	return ""
}

var yamlError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)

func (r *reader) syntaxError(err error) {
	line, cause := 1, err.Error()
	if m := yamlError.FindStringSubmatch(cause); m != nil {
		n, _ := strconv.Atoi(m[1])
		line, cause = max(n, 1), m[2]
	}
	line = r.firstBadLine(err, line)
	if !utf8.Valid(r.src) {
		bad := slices.IndexFunc(r.sourceLines(), func(s string) bool { return !utf8.ValidString(s) })
		r.add(SeverityError, bad+1, 0, "", "this is not UTF-8 text; save the file with the UTF-8 encoding")
		return
	}
	// The parser may notice a slip only on the line after it.
	for _, at := range []int{line, line - 1} {
		for _, slip := range syntaxSlips {
			if m := slip.pattern.FindStringSubmatchIndex(r.line(at)); m != nil && (at == line || slip.runsOn) {
				r.add(SeverityError, at, utf8.RuneCountInString(r.line(at)[:m[2]])+1, "", slip.message)
				return
			}
		}
	}
	r.add(SeverityError, line, 0, "", "invalid YAML: "+explainSyntax(cause))
}

// firstBadLine finds the line that brings err about. The parser names, at best, the line on which the block around
// the mistake began, so this looks for the shortest start of the file that fails in the same way.
func (r *reader) firstBadLine(err error, reported int) int {
	const budget = 128 << 10 // each try parses the file again
	if len(r.src) > budget {
		return reported
	}
	lines := r.sourceLines()
	found := sort.Search(len(lines), func(last int) bool {
		_, partial := documents([]byte(strings.Join(lines[:last+1], "\n") + "\n"))
		return partial != nil && partial.Error() == err.Error()
	})
	if found == len(lines) {
		return min(reported, len(lines))
	}
	return found + 1
}

const (
	bareHexMessage = `YAML reads an unquoted # as the start of a comment; put the colour in quotes, as in "#ff8800"`
	noSpaceMessage = "a colon needs a space after it, as in y: 300"
)

var (
	fence = regexp.MustCompile("^\\s*(```|~~~)")
	// bareHex matches a colour that stands where a value should, and that YAML takes for a comment. Colours
	// earlier on the line may have their quotes.
	bareHex = regexp.MustCompile(`^(?:[^#]|["']#)*?(?:[:,\[-]|&\S+)\s*(#(?:[[:xdigit:]]{3,4}|[[:xdigit:]]{6}|[[:xdigit:]]{8}))(?:$|[\s,\]}])`)
)

// syntaxSlips are the usual causes of a syntax error. Each pattern's group marks the place in the line.
var syntaxSlips = []struct {
	pattern *regexp.Regexp
	message string
	runsOn  bool // it may be noticed a line late
}{
	{regexp.MustCompile(`^[ -]*(\t)`), "this line is indented with a tab; YAML needs spaces", false},
	{regexp.MustCompile(`^ *([\x{a0}\x{3000}])`), oddSpaceMessage, true},
	{regexp.MustCompile(`^[ -]*\w+:([\x{a0}\x{3000}])`), "this is a no-break or full-width space; YAML needs an ordinary one after a colon", true},
	{bareHex, bareHexMessage, true},
	{regexp.MustCompile(`^[ -]*\w+(:)[^\s]`), noSpaceMessage, true},
	{regexp.MustCompile(`^[ -]*\w+(：)`), "this is a full-width colon; type an ordinary colon and a space", true},
	{regexp.MustCompile(`^[ -]*\w+ *(=)`), "YAML writes key: value, with a colon in place of =", true},
	{regexp.MustCompile(`^\s*(//)`), "a YAML comment starts with #, not //", true},
	{regexp.MustCompile(`^[ -]*(?i:name|description): +[^"'\s][^#]*?(:)(?:\s|$)`), "text that contains a colon needs quotes around it", false},
}

const oddSpaceMessage = "this line is indented with a no-break or full-width space; YAML needs ordinary spaces"

// explainSyntax adds the likely fix to one of the parser's messages.
func explainSyntax(cause string) string {
	for _, known := range [][2]string{
		{"expected ',' or '}'", "a { is not closed, or a comma is missing"},
		{"expected ',' or ']'", "a [ is not closed, or a comma is missing"},
		{"expected node content", "a value is missing, or a bracket is not closed"},
		{"expected key", "line up this line with the other keys of its block, and check its brackets and quotes"},
		{"expected '-'", "line up this line with the other items of its list"},
		{"mapping values are not allowed", "check the indentation, and put each key on its own line or inside { }"},
		{"expected ':'", "write key: value"},
		{"unexpected end of stream", "a quotation mark is not closed"},
		{"escape", "inside double quotes, write a backslash as \\\\ or use /"},
		{"hexdecimal", "inside double quotes, write a backslash as \\\\ or use /"},
		{"unknown anchor", "define it with & above the place where * uses it"},
		{"max depth", "the file is nested too deeply"},
		{"control characters", "an effect file is plain UTF-8 text"},
		{"cannot start any token", "put text that starts with @, ` or % in quotes"},
	} {
		if strings.Contains(cause, known[0]) {
			return cause[:min(len(cause), 100)] + "; " + known[1]
		}
	}
	return cause
}

// measureAliases returns the alias, if any, that contains itself or takes the expanded file past the size limit.
// It visits each node once, however often it is repeated.
func measureAliases(root *yaml.Node, fileSize int) (culprit *yaml.Node, why string) {
	sizes := map[*yaml.Node]int{} // of the anchored nodes that have ended
	var measure func(n *yaml.Node) int
	measure = func(n *yaml.Node) int {
		if n.Kind == yaml.AliasNode {
			size, ended := sizes[n.Alias]
			fileSize += size
			if !ended {
				culprit, why = n, "the alias "+quote("*"+n.Value)+" is inside its own anchor, a cycle that never ends"
			} else if fileSize > MaxFileSize {
				culprit, why = n, "with its aliases expanded, the file is larger than the limit of 1 MiB"
			}
			return size
		}
		size := len(n.Value) + len(", ")
		for _, child := range n.Content {
			size += measure(child)
			if culprit != nil {
				break
			}
		}
		if n.Anchor != "" {
			sizes[n] = size
		}
		return size
	}
	measure(root)
	return culprit, why
}
