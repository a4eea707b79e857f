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
	}{
		{method: ansi.WcWidth, width: 6, rows: 2, fitted: "ｶﾞ… ", tail: "ｷﾞｸﾞ"},
		{method: ansi.GraphemeWidth, width: 3, rows: 1, fitted: kana + " ", tail: kana},
	} {
		MeasureBy(c.method)
		l := Of(Normal, kana)
		if l.Width() != c.width || len(l.Wrap(4, 0)) != c.rows || l.Fit(4).String() != c.fitted || Tail(kana, 4) != c.tail {
			t.Errorf("got %d, %q, %q and %q, want %+v", l.Width(), l.Wrap(4, 0), l.Fit(4), Tail(kana, 4), c)
		}
	}
}
