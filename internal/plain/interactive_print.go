package plain

import (
	"context"
	"slices"
	"strings"

	"keyfall/internal/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

func (c *console) textWidth() int { return min(c.screen.width()-1, MaxWidth) }

func (c *console) say(role styled.Role, words text.Text) {
	c.screen.print(styled.Of(role, words.In(c.lang)).Wrap(c.textWidth(), 0)...)
}

func (c *console) greet() {
	c.say(styled.Normal, text.LineModeGreeting)
	for _, try := range []struct {
		line string
		does text.Text
	}{{"SET user:1 Tom EX 60", text.HelpTrySet}, {":skip 61s", text.HelpTrySkip}, {":why user:1", text.HelpTryWhy}} {
		const column = 24
		row := styled.Of(styled.Code, "  "+try.line).Fit(column).Add(styled.Dim, try.does.In(c.lang))
		c.screen.print(row.Wrap(c.textWidth(), column)...)
	}
	c.say(styled.Normal, text.LineModePointers)
	c.screen.print(nil)
}

// print prints a Result. Once ctx has ended it gives up on one that is long.
func (c *console) print(ctx context.Context, r repl.Result) {
	const alwaysPrinted = 1000
	rows := 0
	for line := range (Printer{Width: c.textWidth(), Explain: true, Gloss: true, Echo: r.Loaded}).Lines(r, r.Lang) {
		if rows++; rows > alwaysPrinted && ctx.Err() != nil {
			c.screen.print(styled.Of(styled.Dim, "… ^C"))
			return
		}
		c.screen.print(line)
	}
}

// echo leaves the typed line on the screen for good.
func (c *console) echo(line string) {
	c.screen.print(styled.Of(styled.Strong, c.prompt).Add(styled.Normal, text.Plain(line).In(c.lang)))
	_ = c.screen.flush() // the loop sees the error
}

// list prints the choices of a completion in columns.
func (c *console) list(choices repl.Completion) {
	width, column := c.screen.width()-1, 0
	for _, word := range choices.Words {
		column = max(column, styled.Width(word)+2)
	}
	column = min(column, width)
	for words := range slices.Chunk(choices.Words, width/column) {
		var row styled.Line
		for _, word := range words {
			row = append(row, styled.Of(styled.Code, word).Fit(column)...)
		}
		c.screen.print(row)
	}
	if choices.More {
		c.say(styled.Dim, text.LineModeMore)
	}
}

// drawLine shows the prompt, the typed line and its hint.
func (c *console) drawLine() {
	if c.editor == nil {
		return
	}
	width, e := c.screen.width()-1, c.typed
	prompt, hint := c.prompt, ""
	if e.search != nil {
		label := text.LineModeSearch
		if !strings.Contains(strings.ToLower(e.line), strings.ToLower(*e.search)) {
			label = text.LineModeNoMatch
		}
		prompt = label.With(text.Plain(*e.search)).In(c.lang) + " "
	} else if !c.screen.dumb && len(e.line) <= maxHintedBytes { // undimmed, a hint would pass for typing
		hint = c.session.Hint(e.line)
	}
	c.screen.show(lineRow(prompt, e.line, e.cursor, hint, width))
}

const maxHintedBytes = 4096

// lineRow lays a typed line out in one row, and gives the cursor's column. A line that is too long
// slides to keep the cursor in sight, with a little of what follows it.
func lineRow(prompt string, line string, cursor int, hint string, width int) (styled.Line, int) {
	row := styled.Of(styled.Strong, prompt).Cut(width / 2)
	room := width - row.Width()
	near := 16 * width // more bytes than can be in sight
	before := rediscli.Visible(line[max(cursor-near, 0):cursor])
	after := styled.Of(styled.Normal, rediscli.Visible(line[cursor:min(cursor+near, len(line))])).Add(styled.Dim, hint)
	if keep := room - min(after.Width(), room/4); styled.Width(before) > keep {
		row, before = row.Add(styled.Dim, "…"), styled.Tail(before, keep-1)
	}
	row = row.Add(styled.Normal, before)
	return append(row, after.Cut(width-row.Width())...), row.Width()
}
