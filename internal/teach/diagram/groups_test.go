package diagram

import "testing"

func TestTheLegendHasEveryGroupInSight(t *testing.T) {
	groups := Groups{"spring:session:sessions:*", "spring:session:sessions:expires:*", "user:*"}
	for width, want := range map[int]string{
		80: "█ spring:session:sessions:*  █ spring:session:sessions:expires:*  █ user:*",
		56: "█ spring:…sessions:*  █ spring:…expires:*  █ user:*",
	} {
		if got := groups.Legend(width).String(); got != want {
			t.Errorf("in %d columns: %s", width, got)
		}
	}
}
