package lesson

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"keyfall/internal/text"
)

// prose reads a block of text. Blocks inside a list get its indent.
func (r *reader) prose(node ast.Node, indent string) Prose {
	line := r.lineAt(node.Pos())
	switch n := node.(type) {
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return verbatim(r.lines(n))
	case *ast.List:
		return r.list(n, indent)
	case *ast.Heading, *ast.ThematicBreak, *ast.HTMLBlock:
		r.warn(line, text.LessonMarkInList)
	}
	if words := r.paragraphs(line, r.lines(node), indent); words != nil {
		return words
	}
	return Prose{{Bullet: indent}} // A block with no words still counts as the screen's text.
}

func (r *reader) list(list *ast.List, indent string) Prose {
	var all Prose
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		first := len(all)
		bullet := indent + "- "
		if list.IsOrdered() {
			bullet = indent + strconv.Itoa(number) + ". "
			number++
		}
		for child := item.FirstChild(); child != nil; child = child.NextSibling() {
			all = append(all, r.prose(child, strings.Repeat(" ", len(bullet)))...)
		}
		if first < len(all) {
			all[first].Bullet = bullet
		}
	}
	return all
}

// refuseBlocks reports each block of code inside a list, where its commands would never run.
func (r *reader) refuseBlocks(node ast.Node) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if child.Kind() == ast.KindFencedCodeBlock || child.Kind() == ast.KindCodeBlock {
			r.fail(r.lineAt(child.Pos()), text.LessonBlockInList)
		}
		r.refuseBlocks(child)
	}
}

var (
	quoteMark = regexp.MustCompile(`^\s*>(\s|$)`)
	// As in Markdown, only the number 1 starts a list, so a sentence may wrap before "1970."
	firstItem = regexp.MustCompile(`^\s*([-*+]|1[.)])\s`)
	laterItem = regexp.MustCompile(`^\s*([-*+]|\d+[.)])\s`)
)

// paragraphs reads lines that start on the given line of the file. The block parser leaves tables,
// quotations and line breaks in them, and does not look into a hint at all.
func (r *reader) paragraphs(first int, lines []string, indent string) Prose {
	var all Prose
	items := firstItem
	for at := 0; at < len(lines); {
		if line := strings.TrimSpace(lines[at]); line == "" || line == ">" {
			at++
			continue
		}
		if table := r.table(first+at, lines[at:]); table != nil {
			all = append(all, Paragraph{Bullet: indent, Words: table.words(), table: table})
			at += len(table.rows) + 1
			continue
		}
		mark := quoteMark.FindString(lines[at])
		if mark == "" {
			mark = items.FindString(lines[at])
		}
		if laterItem.MatchString(mark) {
			items = laterItem
		}
		own := r.oneParagraph(first+at, lines[at:], items)
		own[0] = strings.TrimPrefix(own[0], mark)
		p := r.paragraph(first+at, own...)
		p.Bullet = indent + mark
		all = append(all, p)
		at += len(own)
	}
	return all
}

// oneParagraph returns the lines of the first paragraph, without the marks that continue or end it.
func (r *reader) oneParagraph(first int, lines []string, items *regexp.Regexp) []string {
	var own []string
	quoted := quoteMark.MatchString(lines[0])
	for i, line := range lines {
		if i > 0 && quoted {
			line = quoteMark.ReplaceAllString(line, "")
		}
		startsAnother := quoteMark.MatchString(line) || items.MatchString(line) || startsTable(lines[i:])
		if i > 0 && (strings.TrimSpace(line) == "" || startsAnother) {
			break
		}
		words, broken := strings.CutSuffix(line, `\`)
		if broken && !strings.HasSuffix(words, `\`) && i+1 < len(lines) {
			return append(own, words)
		}
		own = append(own, line)
		if r.breaks[first+i] {
			break
		}
	}
	return own
}

var (
	// literal is what an author has marked to be taken as it is: code, and a sign after a backslash.
	literal = regexp.MustCompile("``.+?``|`[^`]*`|\\\\[[:punct:]]")
	// undrawn is the Markdown that keyfall shows as it is written.
	undrawn = regexp.MustCompile(strings.Join([]string{
		`!?\[[^\]]*\]\([^)]*\)`,                // a link or an image
		`(^|\s)\[[^\]]+\]\[[^\]]*\]`,           // a link by reference
		`^\[[^\]]+\]:`,                         // its address
		`\[[\^!][^\]]+\]`,                      // a footnote or an alert
		`~~[^~]+~~`,                            // words that are struck out
		`&(\pL\w+|#\w+);`,                      // an entity
		`<!--|</\w+>|<(?i:br|hr|img)\b[^>]*>`,  // HTML, but not a name such as <key>
		`\s={3,}$`,                             // the line under a heading
		`^(:::|!!!|\$\$|#{1,6}\s|\|.*\|\s+\|)`, // a box, a formula, a heading, or a table with no line of dashes
	}, "|"))
	// swallowed is a name or a sum whose own signs Markdown takes for bold.
	swallowed = regexp.MustCompile(`__\w+@\S*?__|[[:alnum:]]\*[[:alnum:]]\S*\*|:\*[:-]\S.*?:\*`)
)

// paragraph reads lines as one paragraph, and warns of what will not look as its author meant.
func (r *reader) paragraph(line int, lines ...string) Paragraph {
	if fault := faultIn(unwrap(lines)); fault != nil {
		r.warn(line, fault)
	}
	return paragraph(lines...)
}

// faultIn returns nil for a paragraph that keyfall can draw. The whole course is read at each start,
// so the patterns are tried only on a paragraph that holds their signs.
func faultIn(source string) text.Text {
	const undrawnSigns = "[~&<=$#|"
	const boldSigns = "*_"
	boxed := strings.HasPrefix(source, ":::") || strings.HasPrefix(source, "!!!")
	if !boxed && !strings.ContainsAny(source, undrawnSigns+boldSigns) {
		return nil
	}
	// A quote stands in for what is literal, since bold ends beside it as it does beside a backtick.
	source = literal.ReplaceAllString(source, "'")
	if boxed || strings.ContainsAny(source, undrawnSigns) {
		if found := undrawn.FindString(source); found != "" {
			return text.LessonUndrawn.With(text.Abridged(strings.TrimSpace(found)))
		}
	}
	if !strings.ContainsAny(source, boldSigns) {
		return nil
	}
	drawn := paragraph(source).Words.String()
	if strings.Contains(drawn, "**") {
		return text.LessonStrayStars
	}
	if found := swallowed.FindString(source); found != "" && !strings.Contains(drawn, found) {
		return text.LessonSwallowed.With(text.Abridged(found))
	}
	return nil
}
