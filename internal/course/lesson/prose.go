package lesson

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"keyfall/internal/redis/escape"
	"keyfall/internal/text/styled"
)

// Prose is text that is ready to be wrapped.
type Prose []Paragraph

// A Paragraph is words, perhaps after a bullet. Its later rows are indented by the bullet's width.
type Paragraph struct {
	Bullet string
	Words  styled.Line
	table  *table // A table is drawn in place of the words.
}

// Rows wraps the prose to a width.
func (p Prose) Rows(width int) []styled.Line {
	var rows []styled.Line
	for _, paragraph := range p {
		bullet := styled.Of(styled.Dim, paragraph.Bullet)
		if paragraph.table == nil {
			rows = append(rows, paragraph.After(bullet).Wrap(width, bullet.Width())...)
			continue
		}
		for _, row := range paragraph.table.layOut(width - bullet.Width()) {
			rows = append(rows, slices.Concat(bullet, row))
			bullet = styled.Spaces(bullet.Width())
		}
	}
	return rows
}

// String is the prose on one line.
func (p Prose) String() string {
	var lines []string
	for _, paragraph := range p {
		lines = append(lines, paragraph.Bullet+paragraph.Words.String())
	}
	return unwrap(lines)
}

// After is the paragraph's words with something put before them.
func (p Paragraph) After(head styled.Line) styled.Line {
	return slices.Concat(head, p.Words)
}

// inlineParser knows only code and emphasis, so brackets and angle brackets stay as written.
var inlineParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
	parser.WithInlineParsers(util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(parser.NewEmphasisParser(), 2)),
)

// paragraph reads lines of Markdown as one paragraph.
func paragraph(lines ...string) Paragraph {
	source := []byte(unwrap(lines))
	var words styled.Line
	var walk func(ast.Node, styled.Role)
	walk = func(node ast.Node, role styled.Role) {
		switch n := node.(type) {
		case *ast.Text:
			raw := n.Value(source)
			if role != styled.Code {
				raw = util.UnescapePunctuations(raw)
			}
			words = append(words, styled.Span{Text: escape.Prose(string(raw)), Role: role})
		case *ast.CodeSpan:
			role = styled.Code
		case *ast.Emphasis:
			role = styled.Strong
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			walk(child, role)
		}
	}
	walk(inlineParser.Parse(mdtext.NewReader(source)), styled.Normal)
	return Paragraph{Words: words}
}

// unwrap joins lines with a space, except where Chinese would have none.
func unwrap(lines []string) string {
	var out strings.Builder
	for _, line := range lines {
		line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))
		before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(out.String(), "*"))
		after, _ := utf8.DecodeRuneInString(strings.TrimLeft(line, "*"))
		tight := isWideMark(before) || isWideMark(after) || isHanzi(before) && isHanzi(after)
		if out.Len() > 0 && !tight {
			out.WriteByte(' ')
		}
		out.WriteString(line)
	}
	return out.String()
}

func isHanzi(r rune) bool { return unicode.Is(unicode.Han, r) }

// isWideMark says whether r is full-width punctuation.
func isWideMark(r rune) bool { return r >= '\u3000' && unicode.IsPunct(r) }
