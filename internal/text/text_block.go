package text

import "keyfall/internal/text/styled"

// Block is text that lays itself out for a width.
type Block func(width int, lang Lang) []styled.Line

// Paragraph is a Block of words after a label, which the later rows hang under.
func Paragraph(role styled.Role, label, words Text) Block {
	return func(width int, lang Lang) []styled.Line {
		head := styled.Of(role, label.In(lang))
		return head.Add(role, words.In(lang)).Wrap(width, head.Width())
	}
}

// BlankRow is a Block of one empty row.
func BlankRow(int, Lang) []styled.Line { return []styled.Line{nil} }

// The labels of a Paragraph that has nothing in front of it.
const (
	Flush  = Plain("")
	Indent = Plain("  ")
)

// LayOut sets blocks one under another.
func LayOut(blocks []Block, width int, lang Lang) []styled.Line {
	var lines []styled.Line
	for _, block := range blocks {
		lines = append(lines, block(width, lang)...)
	}
	return lines
}
