// Package styled holds lines of text whose parts have a role. A Line is a row of Spans, and each
// Span has a Role. The full-screen UI gives each role a colour and line mode prints the bare text,
// so a role must never be the only signal.
//
// Start at styled.go, which also cuts and wraps lines. layout.go sets them side by side, and
// width.go measures them as the terminal does.
package styled

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// Role is what a piece of text is to the reader.
type Role uint8

// The roles.
const (
	Normal  Role = iota
	Dim          // context: headings of columns, things already done with
	Strong       // the thing to look at
	Code         // something to type
	Current      // the step at work, and what Redis is looking at
	Good         // success, and the life that a key has left
	Warn
	Bad   // failure, and a key that is leaving memory
	Dead  // a key whose TTL has run out, still in memory
	Pool  // a key in the eviction pool
	Faint // the bars of keys that play no part; never words

	// The groups of keys, when a picture is coloured by them.
	Group1
	Group2
	Group3
	Group4
)

// Span is text in one role. The text holds no control bytes.
type Span struct {
	Text string
	Role Role

	// Wrapping and cutting may have made the span. Its text then starts at this offset of the whole.
	whole  string
	offset int
}

// Origin is the text that the span was cut from, and the byte of that at which the span starts.
func (s Span) Origin() (whole string, offset int) { return cmp.Or(s.whole, s.Text), s.offset }

// Line is one row, or one paragraph before it is wrapped.
type Line []Span

// Of makes a line of one span.
func Of(role Role, text string) Line { return Line{{Text: text, Role: role}} }

// Add returns the line with one more span.
func (l Line) Add(role Role, text string) Line {
	return append(slices.Clip(l), Span{Text: text, Role: role})
}

func (l Line) String() string {
	var out strings.Builder
	for _, span := range l {
		out.WriteString(span.Text)
	}
	return out.String()
}

// Width is the number of columns that the line takes.
func (l Line) Width() int { return Width(l.String()) }

// Cut shortens the line to width columns, with an ellipsis if the line lost anything.
func (l Line) Cut(width int) Line {
	if l.Width() <= width {
		return l
	}
	if width <= 0 {
		return nil
	}
	return l.slice(0, len(Head(l.String(), width-1))).Add(Dim, "…")
}

// Fit cuts or pads the line to exactly width columns.
func (l Line) Fit(width int) Line {
	l = l.Cut(width)
	return l.Add(Normal, strings.Repeat(" ", max(width-l.Width(), 0)))
}

// WrapInto is Wrap with at most so many rows. The last row has an ellipsis if words are left over.
func (l Line) WrapInto(width, indent, rows int) []Line {
	lines := l.Wrap(width, indent)
	if 0 < rows && rows < len(lines) {
		lines[rows-1] = lines[rows-1].Add(Dim, "…").Cut(width)
	}
	return lines[:min(len(lines), max(rows, 0))]
}

// Wrap breaks the line into rows of at most width columns, at the places where its language allows
// a break. Rows after the first start with indent spaces.
func (l Line) Wrap(width, indent int) []Line {
	width = max(width, 2) // A wide character needs two columns.
	indent = min(indent, width/2-1)
	whole := l.String()
	var rows []Line
	start, end := 0, 0 // the bytes of whole that are in the present row
	used := 0          // the columns that the present row takes
	flush := func() {
		row := l.slice(start, start+len(strings.TrimRight(whole[start:end], " ")))
		if len(rows) > 0 && indent > 0 {
			row = append(Of(Normal, strings.Repeat(" ", indent)), row...)
		}
		rows = append(rows, row)
		start = end
		used = indent
	}
	for _, word := range words(whole) {
		needs := Width(strings.TrimRight(word, " "))
		if used+needs > width && needs <= width-indent {
			flush()
		}
		for used+needs > width { // A word that is longer than a row is broken at the edge.
			part := Head(word, width-used)
			if part == "" && end == start {
				part, _, _, _ = uniseg.FirstGraphemeClusterInString(word, -1)
			}
			word = word[len(part):]
			end += len(part)
			needs -= Width(part)
			flush()
		}
		end += len(word)
		used += Width(word)
	}
	if end > start || len(rows) == 0 {
		flush()
	}
	return rows
}

// words cuts text at Unicode's line-break opportunities, but keeps a name such as allkeys-lru or
// user:*->age in one piece, and lets a colon command start a row.
func words(text string) []string {
	var all []string
	start := 0
	at := 0
	state := -1
	for rest := text; rest != ""; {
		var segment string
		segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		for i := 1; i < len(segment); i++ {
			if segment[i-1] == ' ' && segment[i] == ':' {
				all = append(all, text[start:at+i])
				start = at + i
			}
		}
		at += len(segment)
		if rest == "" || !isNameByte(text[at-1]) || !isNameByte(rest[0]) {
			all = append(all, text[start:at])
			start = at
		}
	}
	return all
}

func isNameByte(b byte) bool { return ' ' < b && b <= '~' }

// slice is the part of the line between two byte offsets of its text.
func (l Line) slice(from, to int) Line {
	var part Line
	for _, span := range l {
		if lo, hi := max(from, 0), min(to, len(span.Text)); lo < hi {
			whole, offset := span.Origin()
			part = append(part, Span{Text: span.Text[lo:hi], Role: span.Role, whole: whole, offset: offset + lo})
		}
		from -= len(span.Text)
		to -= len(span.Text)
	}
	return part
}
