package prompt

import (
	"cmp"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/text/styled"
)

// maxHintedBytes keeps a huge line from being parsed again at every key.
const maxHintedBytes = 4096

// Hint is what could follow the line, to be shown in grey.
func Hint(session *repl.Session, line string) string {
	if len(line) > maxHintedBytes {
		return ""
	}
	return session.Hint(line)
}

// Row lays out the sign, the line before and after the cursor, and the hint, and gives the
// cursor's column. A long line slides to keep the cursor in sight, with a little of what follows.
func Row(sign styled.Line, before, after, hint string, width int) (row styled.Line, cursor int) {
	row = sign
	if sign.Width() > width/2 { // The end of the sign says the most.
		row = styled.Of(styled.Dim, "…").Add(sign[0].Role, styled.Tail(sign.String(), width/2-1))
	}
	room := width - row.Width()
	near := 16 * width // No more bytes than these can be in sight.
	before = rediscli.Visible(before[max(len(before)-near, 0):])
	rest := styled.Of(styled.Normal, rediscli.Visible(after[:min(near, len(after))])).Add(styled.Dim, hint)
	ahead := cmp.Or(min(rest.Width(), room/4), 1) // The cursor itself takes a column.
	if keep := room - ahead; styled.Width(before) > keep {
		row = row.Add(styled.Dim, "…")
		before = styled.Tail(before, keep-1)
	}
	row = row.Add(styled.Normal, before)
	cursor = row.Width()
	return append(row, rest.Cut(width-cursor)...), cursor
}
