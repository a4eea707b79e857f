package repl

import (
	"slices"
	"strings"
	"testing"

	"keyfall/internal/analysis/inspect"
	"keyfall/internal/redis/glob"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

func TestColourNamesItsGroups(t *testing.T) {
	earlier := diagram.Groups{"earlier"}
	for _, c := range []struct {
		args, says string
		groups     diagram.Groups
	}{
		{"'sess:*' 'user:*:cart'", "each of: sess:*, user:*:cart", diagram.Groups{"sess:*", "user:*:cart"}},
		{"sess:* new:*", "No key fits new:* now.", diagram.Groups{"sess:*", "new:*"}},
		{"a b a c d", "a, b, c, d", diagram.Groups{"a", "b", "c", "d"}},
		{"a b c d e", "only 4 colours", earlier},
		{strings.Repeat("*", glob.MaxPatternBytes+1), "limit of 4 kB", earlier},
		{"off sess:*", "groups | off | pattern", earlier},
		{"OFF", "no longer", nil},
	} {
		s := New(testOptions())
		r := enter(s, "MSET sess:1 v user:1:cart v\n:colour earlier\n:colour "+c.args)
		said := r.Remarks
		if r.Problem != nil {
			said = []text.Text{r.Problem}
		}
		words := text.Sentences(said...).In(text.English)
		if groups := s.Look(0, 0).Groups; !strings.Contains(words, c.says) || !slices.Equal(groups, c.groups) {
			t.Errorf("%.40s gave %q: %s", c.args, groups, words)
		}
	}
}

func TestAPatternOfTwoTypesHasOneColour(t *testing.T) {
	groups := []*inspect.Group{{Label: inspect.Label{Pattern: "a:*"}}, {Label: inspect.Label{Pattern: "b:*"}}, {Label: inspect.Label{Pattern: "b:*"}}}
	for i, keys := range []int{5, 4, 3} {
		groups[i].Keys = keys
	}
	if got := largestGroups(groups); !slices.Equal(got, diagram.Groups{"b:*", "a:*"}) {
		t.Errorf("the colours are for %q", got)
	}
}
