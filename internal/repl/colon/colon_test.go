package colon

import (
	"slices"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
)

func TestEachRowAgreesWithItself(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range All() {
		for _, name := range append([]string{c.Name}, c.Aliases...) {
			if seen[name] {
				t.Errorf("two rows are named %s", name)
			}
			seen[name] = true
		}
		found, rest := Of(c.Example)
		args, err := rediscli.Split(rest)
		if err != nil || found.Name != c.Name || !c.Accepts(len(args)) {
			t.Errorf("%q is no example of :%s", c.Example, c.Name)
		}
		if c.Has(InLessons) && c.Has(TypedOnly|StartsActivity) {
			t.Errorf("a lesson may hold :%s, which a script may not", c.Name)
		}
	}
}

func TestALineIsCutAtItsName(t *testing.T) {
	for line, want := range map[string][2]string{
		":SKIP  5 s": {"skip", "5 s"},
		"：why　键":     {"why", "键"},
		"Help lru":   {"help", "lru"},
		"EXIT":       {"quit", ""},
		":q":         {"quit", ""},
		":color off": {"colour", "off"},
		"q":          {"", ""},
		"skip 5":     {"", ""},
		"GET :skip":  {"", ""},
	} {
		if c, rest := Of(line); c.Name != want[0] || rest != want[1] {
			t.Errorf("%q is %q and %q, want %q", line, c.Name, rest, want)
		}
	}
}

func TestAPasswordIsFoundBehindEveryCommandThatRunsAnother(t *testing.T) {
	for _, c := range All() {
		if !strings.Contains(c.Syntax, "command") {
			continue
		}
		words := strings.Fields(c.Example)
		inner := slices.IndexFunc(words, func(word string) bool { return engine.IsRealCommand([]string{word}) })
		if line := strings.Join(words[:inner], " ") + " AUTH hunter2"; !secret.InLine(line) {
			t.Errorf("%q would be kept in the history", line)
		}
	}
}
