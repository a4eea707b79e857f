package styled

import "testing"

func TestLayout(t *testing.T) {
	of := func(text string) Line { return Of(Normal, text) }
	for want, got := range map[string]Line{
		"a  b":      Join(2, nil, of("a"), nil, of("b")),
		"键     end": Spread(of("键"), of("end"), 2, 10),
		"long… end": Spread(of("longer words"), of("end"), 1, 9),
		"  键":       of("键").AlignRight(4),
		"1,000,000": of("1,000,000").AlignRight(4),
		" a":        of(" a ").Add(Dim, "  ").TrimRight(),
	} {
		if got.String() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
