package diagram

import (
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/text/styled"
)

var anyName = rapid.OneOf(
	rapid.StringMatching(`[a-c0-9]{0,2}`),
	rapid.StringOfN(rapid.RuneFrom([]rune("a 用户é\u0301\u202e\x1b\n\"*😀")), 0, 80, -1),
	rapid.Map(rapid.SliceOfN(rapid.Byte(), 0, 6), func(b []byte) string { return string(b) }),
)

// anyRecording has keys with awkward names sorted, expired in both ways and evicted.
func anyRecording(t *rapid.T) (*recording, []string) {
	s := newRecording(rapid.Uint64().Draw(t, "seed"))
	names := rapid.SliceOfN(anyName, 1, 12).Draw(t, "names")
	for i := range rapid.SampledFrom([]int{0, 0, 0, 110}).Draw(t, "filler") {
		names = append(names, strconv.Itoa(i))
	}
	s.do("CONFIG", "SET", "maxmemory-policy", rapid.SampledFrom(engine.Policies()).Draw(t, "policy").String())
	weights := rapid.SliceOfN(rapid.OneOf(rapid.StringMatching(`[0-3]`), anyName), 1, 3).Draw(t, "weights")
	for i, name := range names {
		s.do("RPUSH", "source", name)
		s.do("SET", "w"+name, weights[i%len(weights)], "PX", strconv.Itoa(50+i%4*700))
	}
	s.Advance(rapid.Int64Range(0, 1000).Draw(t, "wait"))
	s.do("DEBUG", "SET-ACTIVE-EXPIRE", "0")
	s.Advance(rapid.Int64Range(0, 1000).Draw(t, "wait again"))
	options := [][]string{
		{"BY", "w*"}, {"BY", "w*->f"}, {"BY", "nosort"}, {"ALPHA"}, {"DESC"}, {"LIMIT", "1", "3"}, {"LIMIT", "0", "0"},
		{"GET", "#"}, {"GET", "w*"}, {"GET", names[0]}, {"STORE", names[0]}, strings.Fields(strings.Repeat("GET w* ", 17)),
	}
	command := []string{"SORT", "source"}
	for _, option := range rapid.SliceOfN(rapid.SampledFrom(options), 0, 5).Draw(t, "options") {
		command = append(command, option...)
	}
	s.do(command...)
	s.do("CONFIG", "SET", "maxmemory", strconv.FormatInt(s.State().Used*3/4, 10))
	s.do("GET", names[0])
	return s, names
}

func checkBox(t *rapid.T, lines []styled.Line, width, height int) {
	t.Helper()
	if len(lines) > height {
		t.Fatalf("%d rows in a box of %d", len(lines), height)
	}
	for _, line := range lines {
		if line.Width() > width {
			t.Fatalf("%q is wider than %d", line, width)
		}
		if s := line.String(); !utf8.ValidString(s) || strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("%q is not safe to print", s)
		}
	}
}

func TestNothingLeavesItsBox(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, names := anyRecording(t)
		width, height := rapid.IntRange(1, 130).Draw(t, "width"), rapid.IntRange(1, 20).Draw(t, "height")
		lang := rapid.SampledFrom(languages).Draw(t, "lang")
		diagrams := []Diagram{OfSort(*s.sorted)}
		diagrams = append(diagrams, s.expiry.Diagrams(s.Engine, true)...)
		if len(s.because(engine.Evicted)) > 0 {
			diagrams = append(diagrams, s.evictions())
		}
		for _, d := range diagrams {
			if d.Steps() < 1 || d.Steps() > 30 {
				t.Fatalf("%d steps", d.Steps())
			}
			for _, step := range []int{rapid.IntRange(0, d.Steps()-1).Draw(t, "step"), d.Steps() - 1} {
				lines := d.Draw(step, Box{Width: width, Height: height, Lang: lang})
				checkBox(t, lines, width, height)
				if len(lines) == 0 {
					t.Fatalf("step %d is blank", step)
				}
			}
			checkBox(t, d.Print(max(width, 40), lang), max(width, 40), 120)
			checkBox(t, Idle(d.Mechanism(), s.State(), width, height, lang), width, height)
		}

		for i := range names {
			names[i] = "w" + names[i]
		}
		keys := s.inspect(append(names, "source")...)
		table := KeyTable{Keys: keys, Gone: s.removed, State: s.State()}.Draw(width, lang)[1:]
		checkBox(t, table, width, len(table))
		if len(table) != len(keys)+len(s.removed) {
			t.Fatalf("%d rows for %d keys and %d gone", len(table), len(keys), len(s.removed))
		}
	})
}
