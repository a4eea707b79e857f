package keylist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/host/work"
)

func start(pattern string) (*Filter, *engine.Engine, func(...string)) {
	f := New(pattern)
	e := engine.New(1, 0)
	client := new(engine.Client)
	e.Listen(f.Hear)
	return f, e, func(words ...string) { e.Do(client, words) }
}

func TestTheTotalIsTrue(t *testing.T) {
	f, e, do := start("k:*")
	for i := range 25_000 {
		do("MSET", fmt.Sprint("k:", i), "v", fmt.Sprint("other:", i), "v")
	}
	if keys, total := f.List(e, 0, 24_999, 5); total != 25_000 || len(keys) != 1 || keys[0].Name != "k:24999" {
		t.Errorf("the last of %d is %v", total, keys)
	}
}

func TestNoNameIsMatchedTwice(t *testing.T) {
	f, e, do := start("a*")
	do("MSET", "a1", "v", "b1", "v")
	f.Prepare(e, 0, work.Meter{})
	do("MSET", "a1", "w", "a2", "v")
	matched := 0
	f.Prepare(e.Clone(), 0, work.Meter{Progress: func(_, _ int64) { matched++ }})
	if matched != 1 {
		t.Errorf("%d names were matched, and one is new", matched)
	}
}

func TestASlowPatternCanBeStoppedAndIsSharedOut(t *testing.T) {
	const names = 40
	f, e, do := start("*" + strings.Repeat("?", 4000) + "x")
	for i := range names {
		do("SET", fmt.Sprint(i, strings.Repeat("a", 60_000), "x"), "v")
	}
	afterTwo := work.Meter{Enough: func() bool { return len(f.fits) >= 2 }}
	if f.Prepare(e, 0, afterTwo) || len(f.fits) != 2 {
		t.Errorf("told to stop after 2 names, it matched %d", len(f.fits))
	}
	_, first := f.List(e, 0, 0, 0)
	if _, second := f.List(e, 0, 0, 0); first <= 2 || first >= names || second != names {
		t.Errorf("two calls listed %d and then %d of %d", first, second, names)
	}
}

func TestNamesThatHaveGoneAreForgotten(t *testing.T) {
	f, e, do := start("*1")
	for i := range 5000 {
		do("SET", fmt.Sprint(i), "v")
		f.List(e, 0, 0, 1)
		do("DEL", fmt.Sprint(i))
	}
	if len(f.fits) > 1100 {
		t.Errorf("%d names are kept", len(f.fits))
	}
}

func TestTheListFollowsEveryChange(t *testing.T) {
	lines := rapid.SampledFrom([]string{
		"SET K v", "SET K v PX 50", "SET K v KEEPTTL", "PEXPIRE K 150", "PERSIST K", "GETEX K PX 20", "DEL K",
		"RENAME K K", "COPY K K REPLACE",
		"MOVE K 1", "SWAPDB 0 1", "SELECT 0", "SELECT 1", "FLUSHDB", "RPUSH K 1", "LPOP K", "SORT K STORE K",
		"HSETEX K PX 30 FIELDS 1 f v",
		"CONFIG RESETSTAT", "GET K",
	})
	key := rapid.SampledFrom([]string{"a1", "a2", "a3", "b1"})
	rapid.Check(t, func(t *rapid.T) {
		f, e, do := start("a*")
		db := rapid.IntRange(0, 1).Draw(t, "db")
		for range 60 {
			words := strings.Fields(lines.Draw(t, "line"))
			for i := range words {
				if words[i] == "K" {
					words[i] = key.Draw(t, "key")
				}
			}
			do(words...)
			e.Advance(rapid.Int64Range(0, 30).Draw(t, "ms"))
			want := slices.DeleteFunc(slices.Collect(e.Keys(db, 0)), func(k engine.KeyInfo) bool { return k.Name[0] != 'a' })
			if got, total := f.List(e, db, 0, 9); !slices.Equal(got, want) || total != len(want) {
				t.Fatalf("after %v: listed %v, want %v", words, got, want)
			}
		}
	})
}
