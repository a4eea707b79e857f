package lesson

import (
	"strings"
	"testing"

	"keyfall/internal/text"
)

// parsed makes a lesson of one step, in whose body ´ stands for a backtick. The body starts on line 6.
func parsed(t *testing.T, body string) *Lesson {
	t.Helper()
	const head = "---\nformat: 1\ntitle: T\n---\n## Step\n"
	l, mistakes := Parse(strings.NewReader(head + strings.ReplaceAll(body, "´", "`")))
	if l == nil {
		t.Fatalf("%q does not open: %s", body, mistakes[0].In("f").In(text.English))
	}
	return l
}

func drawn(p Prose, width int) string {
	var rows []string
	for _, row := range p.Rows(width) {
		rows = append(rows, row.String())
	}
	return strings.Join(rows, "\n")
}

func TestTextKeepsItsShape(t *testing.T) {
	const policies = "| Policy | Keys |\n|---|--:|\n| ´lru´ | 5 |\n| 随机 | 100 |"
	for _, c := range []struct {
		source string
		width  int
		want   string
	}{
		{policies, 76, "Policy  Keys\nlru        5\n随机     100"},
		{"Above:\n" + policies + "\nBelow.", 76, "Above:\nPolicy  Keys\nlru        5\n随机     100\nBelow."},
		{"a | b\n--- | ---\n´x\\|y´ | \n| | z", 76, "a    b\nx|y\n     z"},
		{"- item\n\n  | a | b |\n  |---|---|\n  | 1 | 2 |", 76, "- item\n  a  b\n  1  2"},
		{"| Name | Use |\n|-|-|\n| lru | a cache of pages and more |", 24, "- Name: lru; Use: a\n  cache of pages and\n  more"},
		{"Note:\n> one\n> two\n>\n> three", 76, "Note:\n> one two\n> three"},
		{">", 76, ""},
		{">>> 1", 76, ">>> 1"},
		{"one  \ntwo\\\nthree\nfour", 76, "one\ntwo\nthree four"},
		{
			"It counts from\n1970. So a | b, <key> and a[0][1] stay, as does 2 * 3 * 4.", 76,
			"It counts from 1970. So a | b, <key> and a[0][1] stay, as does 2 * 3 * 4.",
		},
		{"´[a](b) <br> **´, \\[a](b), user:* and page:*", 76, "[a](b) <br> **, [a](b), user:* and page:*"},
	} {
		l := parsed(t, c.source)
		if got := drawn(l.Steps[0].Screens[0].Text, c.width); got != c.want || l.Warnings != nil {
			t.Errorf("%q has %d warnings, and is drawn as\n%s\nwant\n%s", c.source, len(l.Warnings), got, c.want)
		}
	}
}

func TestHintsAndChoicesKeepTheirShape(t *testing.T) {
	screens := parsed(t, `Which?
´´´predict
PING
´´´
- [x] ´PONG´
- [ ] ´OK´
  Two reasons:
  - one
  - two

Do it.
´´´task
# goal
GET k => v
´´´
´´´hint
First.

1. look
2. write
´´´
´´´solution
SET k v
´´´`).Steps[0].Screens
	if got := drawn(screens[0].Prediction.Choices[1].Why, 76); got != "Two reasons:\n- one\n- two" {
		t.Errorf("the choice says\n%s", got)
	}
	if got := drawn(screens[1].Task.Hints[0], 76); got != "First.\n1. look\n2. write" {
		t.Errorf("the hint says\n%s", got)
	}
}

// Each of these opened before there were warnings, so it still has to.
func TestMarkdownThatIsNotDrawnGetsAWarning(t *testing.T) {
	for source, want := range map[string]string{
		"See [the docs](https://redis.io).":    "f:6: warning: keyfall does not draw this Markdown, and shows it as it is written: [the docs](",
		"![chart](chart.png)":                  "![chart]",
		"See [the docs][1].":                   "[the docs][1]",
		"a\n\n[1]: https://redis.io":           "f:8: warning",
		"True.[^1]":                            "[^1]",
		"> [!NOTE]\n> Careful.":                "[!NOTE]",
		"~~six~~ ten":                          "~~six~~",
		"a &lt; b":                             "&lt;",
		"one<br>two":                           "<br>",
		"Press <kbd>Enter</kbd>.":              "</kbd>",
		"Text <!-- the answer is b -->":        "<!--",
		"Title\n=====":                         "=====",
		"::: tip\nText\n:::":                   ":::",
		"| a | b |\n| 1 | 2 |":                 "| a | b |",
		"| a |\n|---|\n| 1 | 2 |":              "f:8: warning: This row has more cells",
		"这叫**惰性删除。**它很快":                       "make nothing bold",
		"Listen on __keyevent@0__:expired.":    "the signs in __keyevent@0__",
		"It is 60*60*24 seconds.":              "the signs in 0*60*",
		"BY user:*->age GET user:*->name":      "the signs in",
		"- item\n\n  ## Next step":             "f:8: warning: This line is indented",
		"- item\n  <!-- panel: sort -->":       "f:7: warning: This line is indented",
		"a\n\n<!-- panel: sort --> Lost words": "f:8: warning: This comment hides",
		"a\n\n<!-- never closed\n\n## Next\nb": "f:8: warning: This comment hides",
	} {
		got := ""
		for _, warning := range parsed(t, source).Warnings {
			got += warning.In("f").In(text.English) + "\n"
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gave\n%swant %q", source, got, want)
		}
	}
}
