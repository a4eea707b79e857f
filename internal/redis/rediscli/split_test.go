package rediscli

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		" \t\r\n":               {},
		"  SET\tk  v\r":         {"SET", "k", "v"},
		`"" ''`:                 {"", ""},
		`a"b c" d`:              {"ab c", "d"},
		`"\x41\xZZ\n\"\q" a\nb`: {"AxZZ\n\"q", `a\nb`},
		`'it\'s \n "x"'`:        {`it's \n "x"`},
		"“a b”":                 {"“a", "b”"},
	} {
		if got, err := Split(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("Split(%q) = %q, %v", line, got, err)
		}
	}
}

func TestSplitPointsAtTheBadQuote(t *testing.T) {
	for line, want := range map[string]QuoteError{
		`SET "k v`: {At: 4, Open: true}, `SET it's`: {At: 6, Open: true}, `SET "k\"`: {At: 4, Open: true}, `SET "k"v`: {At: 6},
	} {
		words, err := Split(line)
		if got, ok := errors.AsType[*QuoteError](err); !ok || *got != want || len(words) != 2 {
			t.Errorf("Split(%q) = %q, %v", line, words, err)
		}
	}
}

func TestWordQuotesOnlyWhatItMust(t *testing.T) {
	for text, want := range map[string]string{
		"user:1": "user:1", "用户": "用户", "": `""`, "a b": `"a b"`, "\x1b[2J": `"\x1b[2J"`, "\u202e": `"\xe2\x80\xae"`,
	} {
		if got := Word(text); got != want {
			t.Errorf("Word(%q) = %s, want %s", text, got, want)
		}
	}
}

func checkRoundTrip(t rapid.TB, words []string) {
	for _, line := range []string{Join(words), quoteAll(words)} {
		if got, err := Split(line); err != nil || !slices.Equal(got, words) {
			t.Fatalf("%q is typed as %s, which gives %q, %v", words, line, got, err)
		}
		if shown := line + Visible(strings.Join(words, " ")); !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
			t.Fatalf("%q is not safe for a terminal", shown)
		}
	}
}

func quoteAll(words []string) string {
	var line strings.Builder
	for _, word := range words {
		line.WriteString(Quote(word) + " ")
	}
	return line.String()
}

func TestWordsSurviveTyping(t *testing.T) {
	bytes := rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })
	rapid.Check(t, func(t *rapid.T) {
		checkRoundTrip(t, rapid.SliceOf(rapid.OneOf(rapid.String(), bytes)).Draw(t, "words"))
	})
}

func FuzzSplit(f *testing.F) {
	f.Add(`SET "a\x00\n" 'b\'' 用户 "open`)
	f.Add("\x9b\xc2\x9b \"\\")
	f.Fuzz(func(t *testing.T, line string) {
		words, err := Split(line)
		if bad, ok := errors.AsType[*QuoteError](err); ok && line[bad.At] != '"' && line[bad.At] != '\'' {
			t.Fatalf("no quote at %d of %q", bad.At, line)
		}
		checkRoundTrip(t, append(words, line))
	})
}
