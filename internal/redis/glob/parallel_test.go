package glob

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestBothWaysOfMatchingAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// The shared start moves the rest across the edge of a word.
		start := strings.Repeat("a", rapid.IntRange(58, 66).Draw(t, "start"))
		for range 30 {
			pattern := start + rapid.StringOfN(rapid.RuneFrom([]rune(`**?ab-]^\[`)), 0, 7, -1).Draw(t, "pattern")
			text := start + rapid.StringOfN(rapid.RuneFrom([]rune(`ab-]\`)), 0, 4, -1).Draw(t, "text")
			if got := matchInParallel(pattern, text); got != Match(pattern, text) {
				t.Fatalf("matchInParallel(%q, %q) = %v", pattern, text, got)
			}
		}
	})
}

var slowPattern, longName = "*" + strings.Repeat("?", 4000) + "x", strings.Repeat("a", 60_000)

func TestALongPatternOnALongName(t *testing.T) {
	for text, want := range map[string]bool{
		longName: false, longName + "x": true, longName + "xa": false, longName[:4000] + "x": true, longName[:3999] + "x": false,
	} {
		if Match(slowPattern, text) != want {
			t.Errorf("%d bytes that end in %q: want %v", len(text), text[len(text)-2:], want)
		}
	}
}

func BenchmarkALongPatternOnALongName(b *testing.B) {
	for b.Loop() {
		Match(slowPattern, longName)
	}
}
