package slides

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/repl/demos"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func read(t rapid.TB, script string, pace Pace) *Deck {
	t.Helper()
	deck, err := Read(strings.NewReader(script), text.Plain("f"), pace, 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

// outline has each slide's caption and line, and how many cues have been played by its end.
func outline(deck *Deck) string {
	var slides []string
	for i, slide := range deck.Slides {
		slides = append(slides, fmt.Sprintf("%s/%s/%d", strings.Join(slide.Caption, "+"), deck.Line(i), slide.End))
	}
	return strings.Join(slides, " | ")
}

func TestTimePassesAsPartOfTheNextSlide(t *testing.T) {
	for script, want := range map[string]string{
		":reset seed 1 start 2026-01-01\n:skip 3140ms\nSET a 1\n:skip 2s\n:skip 1s\nGET a": "/SET a 1/3 | /GET a/6",
		":reset\nSET a 1":                          "/:reset/1 | /SET a 1/2",
		"# A\n:skip 1s\nGET a":                     "A/GET a/2",
		":skip 1s\n# A\n:skip 1s\nGET a\nPING":     "A/GET a/3 | A/PING/4",
		"# Wait\n:skip 61s\n# Look\nGET a":         "Wait/:skip 61s/1 | Look/GET a/2",
		"SET a 1\n:skip 1s\n:skip 2s":              "/SET a 1/1 | /:skip 2s/3",
		"\ufeff# A\r\n\r\n:SKIP 1\r\nPING\r\nexit": "A/PING/2",
	} {
		if got := outline(read(t, script, ByCommand)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", script, got, want)
		}
	}
}

func TestNoLineOrCaptionIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kinds := rapid.SliceOf(rapid.SampledFrom([]string{"# %d", ":skip %d", "GET k%d", ":reset seed %d"})).Draw(t, "kinds")
		var lines, comments []string
		for i, format := range append(kinds, "GET last%d") {
			lines = append(lines, fmt.Sprintf(format, i))
			if format[0] == '#' {
				comments = append(comments, fmt.Sprint(i))
			}
		}
		deck := read(t, strings.Join(lines, "\n"), rapid.SampledFrom([]Pace{ByCommand, ByCaption}).Draw(t, "pace"))
		shown := map[string]bool{}
		played := 0
		for i, slide := range deck.Slides {
			if slide.End <= played || deck.SlideAfter(played) != i {
				t.Fatalf("slide %d is out of order: %s", i, outline(deck))
			}
			played = slide.End
			for _, row := range slide.Caption {
				shown[row] = true
			}
		}
		if played != len(lines)-len(comments) || len(shown) != len(comments) {
			t.Fatalf("%q became %s", lines, outline(deck))
		}
	})
}

func TestACaptionShowsCodeAndBoldAndLeavesPatternsAlone(t *testing.T) {
	marks := map[styled.Role]string{styled.Code: "<%s>", styled.Strong: "[%s]", styled.Normal: "%s"}
	for row, want := range map[string]string{
		"Use `GET k` **now**, **a**":             "Use <GET k> [now], [a]",
		"**看 `TTL`。**然后":                         "[看 ]<TTL>[。]然后",
		"BY w_*->n GET o_* on __keyevent@0__":    "BY w_*->n GET o_* on __keyevent@0__",
		"`KEYS **a**` and 2 ** 3 ** 4, one `tic": "<KEYS **a**> and 2 ** 3 ** 4, one `tic",
		"`\x1b[2J`":                              `<\x1b[2J>`,
	} {
		got := ""
		for _, span := range marked(row, styled.Normal) {
			got += fmt.Sprintf(marks[span.Role], span.Text)
		}
		if got != want {
			t.Errorf("%q shows as %q, want %q", row, got, want)
		}
	}
}

func TestACaptionInTwoLanguages(t *testing.T) {
	both := Caption{"en: Dead", "zh: 过期", "k:1"}
	if got := fmt.Sprint(both.In(text.English), both.In(text.Chinese)); got != "[Dead k:1] [过期 k:1]" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(Caption{"en: Not translated yet"}.In(text.Chinese)); got != "[Not translated yet]" {
		t.Errorf("a caption in one language became %s", got)
	}
}

func TestEverySlideOfADemoHasAHeadingAndACaptionInBothLanguages(t *testing.T) {
	for _, name := range demos.Names() {
		script, _ := demos.Script(name)
		deck := read(t, script, ByCaption)
		if !strings.HasPrefix(script, ":reset seed ") {
			t.Errorf("%s has no seed of its own", name)
		}
		for _, slide := range deck.Slides {
			en, zh := slide.Caption.In(text.English), slide.Caption.In(text.Chinese)
			if len(en) < 2 || len(zh) < 2 || en[0] == zh[0] {
				t.Errorf("%s has the caption %q", name, slide.Caption)
			}
		}
	}
}
