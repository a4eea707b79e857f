package files

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/redis/rediscli"
)

func TestAPathIsReadAsItsSystemHandsItOver(t *testing.T) {
	for typed, want := range map[string]string{
		`"C:\Users\tom\dump.rdb"`:          `C:\Users\tom\dump.rdb`,
		`"C:\temp\new backup\redis.rdb"`:   `C:\temp\new backup\redis.rdb`,
		`"C:\x64\x86.rdb"`:                 `C:\x64\x86.rdb`,
		`"C:\dumps\"`:                      `C:\dumps\`,
		`"\\nas\backup\dump.rdb"`:          `\\nas\backup\dump.rdb`,
		`"data\new.rdb"`:                   `data\new.rdb`,
		`"D:\备份\dump.rdb"`:                 `D:\备份\dump.rdb`,
		`C:\Users\O'Brien\dump.rdb`:        `C:\Users\O'Brien\dump.rdb`,
		`C:\$old\(1).rdb`:                  `C:\$old\(1).rdb`,
		`.\#1.rdb`:                         `.\#1.rdb`,
		`data\(old)\dump.rdb`:              `data\(old)\dump.rdb`,
		`'C:\Users\O''Brien\my dump.rdb'`:  `C:\Users\O'Brien\my dump.rdb`,
		`my\ dump.rdb`:                     `my dump.rdb`,
		`/Users/tom/Tom\'s\ \(1\)\&\ .rdb`: `/Users/tom/Tom's (1)& .rdb`,
		`~/备份\ 1/a\\b\ `:                   `~/备份 1/a\b `,
		`'/home/tom/Tom'\''s dump.rdb'`:    `/home/tom/Tom's dump.rdb`,
		`Tom's.rdb`:                        `Tom's.rdb`,
		`--trace="C:\my logs\new.csv"`:     `--trace=C:\my logs\new.csv`,
		`--trace=my\ log.csv`:              `--trace=my log.csv`,

		// These are redis-cli's forms.
		`"C:\\Users\\tom\\dump.rdb"`: `C:\Users\tom\dump.rdb`,
		`"\\\\nas\\dump.rdb"`:        `\\nas\dump.rdb`,
		`"say \"hi\".txt"`:           `say "hi".txt`,
		`"\xe4\xb8\xad.txt"`:         `中.txt`,
		`'it\'s.txt'`:                `it's.txt`,
		`~/"my dump.rdb"`:            `~/my dump.rdb`,
		`""`:                         ``,
		`''`:                         ``,
	} {
		words, last, err := Split(" " + typed + "  next")
		if err != nil || !slices.Equal(words, []string{want, "next"}) || last != len(typed)+3 {
			t.Errorf("%s gave %q, %d, %v", typed, words, last, err)
		}
	}
}

func TestABadQuoteInAPathIsPointedAt(t *testing.T) {
	for typed, want := range map[string]rediscli.QuoteError{
		`a "C:\my dump`: {At: 2, Open: true},
		`--trace='a b`:  {At: 8, Open: true},
		`a "C:\b"c`:     {At: 7},
	} {
		_, _, err := Split(typed)
		if got, bad := errors.AsType[*rediscli.QuoteError](err); !bad || *got != want {
			t.Errorf("%s gave %v", typed, err)
		}
	}
}

func TestAWrittenNameIsReadBack(t *testing.T) {
	pieces := rapid.SampledFrom([]string{`\`, `"`, "'", " ", "\t", "\n", "\xff", "C:", "t", "x41", "(", ".", "/", "中", "--a="})
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			name := strings.Join(rapid.SliceOfN(pieces, 0, 6).Draw(t, "name"), "")
			if words, _, err := Split(Word(name)); err != nil || !slices.Equal(words, []string{name}) {
				t.Fatalf("%s gave %q, %v", Word(name), words, err)
			}
			saved := []string{name, "sha256", "00ff"}
			if words, _, err := Split(rediscli.Join(saved)); err != nil || !slices.Equal(words, saved) {
				t.Fatalf("the saved %s gave %q, %v", rediscli.Join(saved), words, err)
			}
		}
	})
}
