package linemode

import (
	"context"
	"slices"
	"strings"

	"keyfall/internal/console"
	"keyfall/internal/help"
	"keyfall/internal/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

func (f *frontEnd) textWidth() int { return min(f.screen.width()-1, console.MaxWidth) }

func (f *frontEnd) say(role styled.Role, words text.Text) {
	f.screen.print(styled.Of(role, words.In(f.lang)).Wrap(f.textWidth(), 0)...)
}

func (f *frontEnd) greet() {
	f.say(styled.Normal, text.LineModeGreeting)
	for _, try := range []struct {
		line string
		does text.Text
	}{{"SET user:1 Tom EX 60", text.HelpTrySet}, {":skip 61s", text.HelpTrySkip}, {":why user:1", text.HelpTryWhy}} {
		const column = 24
		row := styled.Of(styled.Code, "  "+try.line).Fit(column).Add(styled.Dim, try.does.In(f.lang))
		f.screen.print(row.Wrap(f.textWidth(), column)...)
	}
	f.say(styled.Normal, text.LineModePointers)
	f.screen.print(nil)
}

// print prints a Result. Once ctx has ended it gives up on one that is long.
func (f *frontEnd) print(ctx context.Context, r repl.Result) {
	const alwaysPrinted = 1000
	rows := 0
	for line := range (console.Printer{Width: f.textWidth(), Explain: true, Gloss: true, Echo: r.Loaded}).Lines(r, r.Lang) {
		if rows++; rows > alwaysPrinted && ctx.Err() != nil {
			f.screen.print(styled.Of(styled.Dim, "… ^C"))
			return
		}
		f.screen.print(line)
	}
}

// echo leaves the typed line on the screen for good.
func (f *frontEnd) echo(line string) {
	f.screen.print(styled.Of(styled.Strong, f.prompt).Add(styled.Normal, text.Plain(line).In(f.lang)))
	_ = f.screen.flush() // the loop sees the error
}

// list prints the choices of a completion in columns.
func (f *frontEnd) list(choices help.Completion) {
	width, column := f.screen.width()-1, 0
	for _, word := range choices.Words {
		column = max(column, styled.Width(word)+2)
	}
	column = min(column, width)
	for words := range slices.Chunk(choices.Words, width/column) {
		var row styled.Line
		for _, word := range words {
			row = append(row, styled.Of(styled.Code, word).Fit(column)...)
		}
		f.screen.print(row)
	}
	if choices.More {
		f.say(styled.Dim, text.LineModeMore)
	}
}

// drawLine shows the prompt, the typed line and its hint.
func (f *frontEnd) drawLine() {
	if f.editor == nil {
		return
	}
	width, e := f.screen.width()-1, f.typed
	prompt, hint := f.prompt, ""
	if e.search != nil {
		label := text.LineModeSearch
		if !strings.Contains(strings.ToLower(e.line), strings.ToLower(*e.search)) {
			label = text.LineModeNoMatch
		}
		prompt = label.With(text.Plain(*e.search)).In(f.lang) + " "
	} else if !f.screen.dumb && len(e.line) <= maxHintedBytes { // undimmed, a hint would pass for typing
		hint = f.session.Hint(e.line)
	}
	f.screen.show(lineRow(prompt, e.line, e.cursor, hint, width))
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
