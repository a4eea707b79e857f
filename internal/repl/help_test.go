package repl

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
)

func TestHintsAndCompletionAreSafeAndChangeNothing(t *testing.T) {
	s := New(testOptions())
	enter(s, "DEBUG SET-ACTIVE-EXPIRE 0\nSET dead v PX 1\nSET \"d\\x1b\" v\n:skip 5s")
	before := snapshot(s)
	pieces := rapid.SampledFrom([]string{
		" ", " ", " ", "GET ", "config ", "set", "d", ":", "：", "why ", "repeat ", "2", "help", `"`, "'", `\`, ">", "\xff", "\u212a", "\u017f", "\u3000",
	})
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOf(pieces).Draw(t, "line"), "")
		c := s.Complete(line)
		for _, word := range append(c.Words, s.Hint(line)) {
			if rediscli.Visible(word) != word || c.Start < 0 || c.Start > len(line) {
				t.Fatalf("%q gave %q at %d", line, word, c.Start)
			}
		}
	})
	if words := s.Complete("GET de").Words; !slices.Equal(words, []string{"dead"}) || snapshot(s) != before {
		t.Errorf("completion offered %v, and left\n%s\nof\n%s", words, snapshot(s), before)
	}
}

func TestHelpFindsWhatIsMeant(t *testing.T) {
	s := New(testOptions())
	for line, want := range map[string]string{
		"HELP expire":                      "EXPIRE key seconds",
		"help SET k v EX 5":                "KEEPTTL  keep the TTL",
		"help config set maxmemory":        "CONFIG SET parameter value",
		"help config":                      "CONFIG RESETSTAT",
		"help @sorted-set":                 "ZADD",
		"：help ：SKIP":                      ":skip duration",
		"help keys":                        ":keys [pattern]",
		"help sort":                        "A missing weight counts as 0",
		"help 惰性删除":                        ":lesson lazy",
		"help hz":                          "The default is 10.",
		"help volatile-ttl":                "Only keys with a TTL",
		"help differences from real Redis": "used_memory starts at 0",
		"help xadd":                        "XADD is a command of real Redis",
		"help cluster":                     "CLUSTER is a command of real Redis",
		"help object encoding":             "OBJECT ENCODING is a command of real Redis",
		"help loglevel":                    "loglevel is a setting of real Redis",
		"help evicton":                     "Did you mean eviction?",
		`help "\x1b[2J"`:                   `no help on "\x1b[2J"`,
		`help ""`:                          `no help on ""`,
	} {
		expectShown(t, enter(s, line), want)
	}
}

func TestAQuestionMarkIsHelpOnlyByHand(t *testing.T) {
	s := New(testOptions())
	if got, want := shown(enter(s, "？ ttl"), text.English), shown(enter(s, "help ttl"), text.English); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	s.options.Files = oneFile(":reset seed 1 start 2026-01-01\nMULTI\n?\nSET k v\nEXEC")
	expectShown(t, enter(s, ":load saved\nEXISTS k"), "(integer) 0")
}

func TestTheListsFitASmallScreen(t *testing.T) {
	for _, line := range []string{"help", "help colon", "help topics"} {
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			rows := text.LayOut(enter(New(testOptions()), line).Answer, 80, lang)
			if all := fmt.Sprint(rows); len(rows) > 23 || strings.Contains(all, "…") {
				t.Errorf("%s takes %d rows, or is cut: %s", line, len(rows), all)
			}
		}
	}
	listed := strings.Fields(shown(enter(New(testOptions()), "help colon"), text.English))
	for _, name := range colon.Names() {
		if !slices.Contains(listed, name) {
			t.Errorf("help colon lacks %s", name)
		}
	}
}
