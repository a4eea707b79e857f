package chart

import (
	"testing"

	"keyfall/internal/text"
)

func TestOnlyNoneIsZeroPercentAndOnlyAllIsAHundred(t *testing.T) {
	for share, want := range map[float64][3]text.Plain{
		0:              {"0%", "0.0%", "0%"},
		0.00001:        {"<1%", "<0.1%", "<0.1%"},
		0.004:          {"<1%", "0.4%", "0.4%"},
		0.007:          {"1%", "0.7%", "0.7%"},
		Share(29, 200): {"15%", "14.5%", "15%"},
		0.993:          {"99%", "99.3%", "99.3%"},
		0.996:          {">99%", "99.6%", "99.6%"},
		0.99999:        {">99%", ">99.9%", ">99.9%"},
		1:              {"100%", "100.0%", "100%"},
	} {
		got := [3]text.Plain{Percent(share, Whole), Percent(share, Tenths), Percent(share, TenthsAtEnds)}
		if got != want {
			t.Errorf("%v is written %v, want %v", share, got, want)
		}
	}
}

func TestAShareOfNothingIsZero(t *testing.T) {
	if got := Share(0, 0); got != 0 {
		t.Errorf("got %v", got)
	}
}
