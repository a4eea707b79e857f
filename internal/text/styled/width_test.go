package styled

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestTextIsMeasuredAsTheTerminalDoes(t *testing.T) {
	defer MeasureBy(Method())
	const kana = "ｶﾞｷﾞｸﾞ"
	for _, c := range []struct {
		method       ansi.Method
		width, rows  int
		fitted, tail string
	}{{ansi.WcWidth, 6, 2, "ｶﾞ… ", "ｷﾞｸﾞ"}, {ansi.GraphemeWidth, 3, 1, kana + " ", kana}} {
		MeasureBy(c.method)
		l := Of(Normal, kana)
		if l.Width() != c.width || len(l.Wrap(4, 0)) != c.rows || l.Fit(4).String() != c.fitted || Tail(kana, 4) != c.tail {
			t.Errorf("got %d, %q, %q and %q, want %+v", l.Width(), l.Wrap(4, 0), l.Fit(4), Tail(kana, 4), c)
		}
	}
}
