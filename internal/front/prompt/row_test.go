package prompt

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/text/styled"
)

func TestTheTypedLineFitsItsRow(t *testing.T) {
	piece := rapid.SliceOfN(rapid.SampledFrom([]string{"a", " ", "键", "\x1b[2J", "\t", "é", "\xff"}), 0, 60)
	rapid.Check(t, func(t *rapid.T) {
		before := strings.Join(piece.Draw(t, "before"), "")
		after := strings.Join(piece.Draw(t, "after"), "")
		hint := rapid.SampledFrom([]string{"", " [hint]"}).Draw(t, "hint")
		width := rapid.IntRange(9, 100).Draw(t, "width")
		row, cursor := Row(styled.Of(styled.Strong, "keyfall> "), before, after, hint, width)
		if row.Width() > width || cursor > row.Width() || cursor >= width || strings.ContainsAny(row.String(), "\x1b\t") {
			t.Fatalf("%q, with the cursor at %d", row, cursor)
		}
	})
}
