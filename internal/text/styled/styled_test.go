package styled

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func anyLine(t *rapid.T) Line {
	var line Line
	for i, text := range rapid.SliceOf(rapid.StringMatching(`[ab :\-键，。é😀]*`)).Draw(t, "spans") {
		line = line.Add(Role(i%3), text)
	}
	return line
}

// ink is all that can be seen of some rows, a character at a time.
func ink(rows ...Line) (marks []Span) {
	for _, span := range slices.Concat(rows...) {
		for _, r := range strings.ReplaceAll(span.Text, " ", "") {
			marks = append(marks, Span{Text: string(r), Role: span.Role})
		}
	}
	return marks
}

func TestWrappingFitsAndLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line, width := anyLine(t), rapid.IntRange(2, 30).Draw(t, "width")
		rows := line.Wrap(width, rapid.IntRange(0, 20).Draw(t, "indent"))
		if slices.ContainsFunc(rows, func(row Line) bool { return row.Width() > width }) || !slices.Equal(ink(rows...), ink(line)) {
			t.Fatalf("%q became %q", line, rows)
		}
	})
}

func TestFitGivesTheWidthAndMarksALoss(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line, width := anyLine(t), rapid.IntRange(1, 30).Draw(t, "width")
		fit := line.Fit(width)
		if fit.Width() != width || strings.Contains(fit.String(), "…") != (line.Width() > width) {
			t.Fatalf("%q became %q", line, fit)
		}
	})
}

func TestWhereRowsBreak(t *testing.T) {
	for text, want := range map[string]string{
		"try allkeys-lru now": "try|allkeys-lru|now",
		"then type :skip":     "then type|:skip",
		"这个键过期了，被删除":          "这个键过期|了，被删除",
	} {
		var rows []string
		for _, row := range Of(Normal, text).Wrap(12, 0) {
			rows = append(rows, row.String())
		}
		if got := strings.Join(rows, "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
