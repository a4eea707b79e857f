package lesson

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"keyfall/engine"
	"keyfall/internal/text"
)

// digest is what a lesson says and does.
func digest(t *testing.T, source string) string {
	t.Helper()
	l, mistakes := Parse(strings.NewReader(source))
	if l == nil {
		return mistakes[0].In("f").In(text.English)
	}
	out := l.Title
	for _, b := range l.outline() {
		out += "\n" + b.what
	}
	for step, screen := range l.Screens() {
		out += fmt.Sprintln(l.Steps[step].Heading, screen.Text.Rows(76))
	}
	return out
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		clean := string(Example(lang))
		wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+clean)))
		for name, variant := range map[string]string{
			"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
			"CR":              strings.ReplaceAll(clean, "\n", "\r"),
			"BOM":             "\ufeff" + clean,
			"UTF-16":          string(wide),
			"trailing spaces": strings.ReplaceAll(clean, "\n", " \t\n"),
			"blank lines":     "\n\n" + strings.ReplaceAll(clean, "\n\n", "\n\n\n"),
			"no last newline": strings.TrimSpace(clean),
			"upper case": strings.NewReplacer(
				"```run", "```RUN", "```task", "```Task", "[x]", "[X]",
				"panel: keys", "PANEL: Keys", "format:", "Format:", "title:", "TITLE:",
			).Replace(clean),
		} {
			want := digest(t, clean)
			if got := digest(t, variant); got != want || !strings.Contains(want, "INCR visits => 2") {
				t.Errorf("%s, %s:\n%s\nwant\n%s", lang, name, got, want)
			}
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"format: 1", "format: 2", "f:1: This lesson is in format 2"},
		{"title: A", "title: A: b", "f:1: The lines between"},
		{"---\n", "", "f:1: A lesson starts with"},
		{"The counter `visits`", "\xff", "f:17: This is not UTF-8"},
		{"The counter `visits`", strings.Repeat("x", maxLineBytes), "f:17: "},
		{"The counter `visits`", strings.Repeat("x\n", maxFileBytes), "f: The file is larger"},
		{"## Your turn", strings.Repeat("## a\nb\n", maxSteps), "limit of 100 steps"},
		{"## Your turn", "### Your turn", "f:38: The only headings"},
		{"## Count", "\x1b[1m## Count", "f:9: This line holds terminal colour codes"},
		{"panel: keys", "panel: key", "f:11: There is no panel key"},
		{"```run", "```sh", "f:19: A block is marked"},
		{"=> 2\n```", "=> 2\n", "f:19: This block is never closed"},
		{"INCR visits => 2", "INCR visits =>", "f:21: A reply is missing"},
		{"INCR visits => 2", "INCR visits => 5..1", "f:21: The range 5..1"},
		{"INCR visits => 2", `INCR "visits => 2`, "f:21: A quote is not closed"},
		{":skip 20s", "@alive * => 1", "f:20: A probe checks the command before"},
		{"[x]", "[ ]", "f:32: A wrong choice needs"},
		{"[ ]", "[x]", "f:26: A prediction needs"},
		{"```solution", "```shortcut", "f:42: A task needs"},
		{"GET visits => 2", "GET visits", "f:42: Each goal"},
	} {
		source := strings.Replace(string(Example(text.English)), c.old, c.new, 1)
		if got := digest(t, source); !strings.Contains(got, c.want) {
			t.Errorf("with %.30q: %.200s\nwant %q", c.new, got, c.want)
		}
	}
}

func TestStatedReplies(t *testing.T) {
	str := func(s string) engine.Reply { return engine.Reply{Type: engine.BulkReply, Text: s} }
	list := func(items ...engine.Reply) engine.Reply { return engine.Reply{Type: engine.ArrayReply, Items: items} }
	for _, c := range []struct {
		reply   engine.Reply
		yes, no []string
	}{
		{
			reply: engine.Reply{Type: engine.IntegerReply, Int: 60},
			yes:   []string{"60", "(integer) 60", "50..60", "60..", "*", "1 | 60", "60 ...", "not (error)"},
			no:    []string{"6", "..59", "60 *", "not 60"},
		},
		{engine.Reply{}, []string{"(nil)"}, []string{`"(nil)"`, "(empty)", `""`, "(error)"}},
		{str("(nil)"), []string{`"(nil)"`}, []string{"(nil)"}},
		{str("two words"), []string{`"two words"`}, []string{"two words", `"*"`}},
		{list(), []string{"(empty)"}, []string{"(nil)"}},
		{list(str("0"), list(str("a"), engine.Reply{})), []string{"0 a (nil)", "0 ..."}, []string{"0 a", "a 0 (nil)"}},
		{
			reply: engine.Reply{Type: engine.ErrorReply, Text: "OOM not allowed"},
			yes:   []string{"(error)", "(error) OOM ..."},
			no:    []string{"(error) ERR ...", "OOM ..."},
		},
	} {
		c.yes = append(c.yes, State(c.reply))
		for i, source := range append(c.yes, c.no...) {
			if e, err := parseExpectation(source); err != nil || e.Matches(c.reply) != (i < len(c.yes)) {
				t.Errorf("%q is wrong about %+v (error: %v)", source, c.reply, err)
			}
		}
	}
}

func TestATranslationMustDoTheSame(t *testing.T) {
	en, _ := Parse(strings.NewReader(string(Example(text.English))))
	for change, want := range map[[2]string]bool{
		{"", ""}:                         false,
		{":skip 20s", ":skip 21s"}:       true,
		{"=> 2", "=> 1.."}:               true,
		{"panel: keys", "panel: sort"}:   true,
		{"PERSIST visits", "DEL visits"}: true,
		{"`=> -1`", "`=> -2`"}:           true,
	} {
		zh, _ := Parse(strings.NewReader(strings.Replace(string(Example(text.Chinese)), change[0], change[1], 1)))
		if _, departs := Departure(zh, en, "en"); departs != want {
			t.Errorf("with %q, departs is %v", change, departs)
		}
	}
}
