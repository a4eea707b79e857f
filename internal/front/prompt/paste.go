package prompt

import (
	"strings"

	"keyfall/internal/redis/kind"
)

// A Paste is text that was not typed: whole lines to run, and then a rest to leave at the prompt.
type Paste struct {
	Lines []Line
	Rest  string
}

// Bracketed reads a paste whose end the terminal has marked. A block runs to its last line, and
// text with no line break is only put at the prompt.
func Bracketed(text string) Paste {
	p := cutLines(text)
	if len(p.Lines) > 0 && p.Rest != "" {
		p.Lines = append(p.Lines, Line{Text: p.Rest, Source: InBlock, Kind: p.Lines[0].Kind})
		p.Rest = ""
	}
	return p.ended()
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// cutLines cuts a text into lines. The text's kind is judged as a whole, since a prompt at its end
// says what its first line is.
func cutLines(text string) Paste {
	lines := strings.Split(lineBreaks.Replace(strings.TrimPrefix(text, "\ufeff")), "\n")
	last := len(lines) - 1
	p := Paste{Rest: lines[last]}
	found := kind.Of(lines)
	for _, line := range lines[:last] {
		p.Lines = append(p.Lines, Line{Text: line, Source: InBlock, Kind: found})
	}
	return p
}

// ended marks the last line, unless the paste goes on in the rest.
func (p Paste) ended() Paste {
	if len(p.Lines) > 0 && p.Rest == "" {
		p.Lines[len(p.Lines)-1].Source = Pasted
	}
	return p
}

// Empty says whether nothing was pasted.
func (p Paste) Empty() bool { return len(p.Lines) == 0 && p.Rest == "" }
