package prompt

import (
	"reflect"
	"strings"
	"testing"

	"keyfall/internal/redis/kind"
)

// block is a line with more of its paste to come, and last is the line that ends a paste.
func block(text string) Line { return Line{Text: text, Source: InBlock, Kind: kind.Other} }
func last(text string) Line  { return Line{Text: text, Source: Pasted, Kind: kind.Other} }

func TestBracketed(t *testing.T) {
	for text, want := range map[string]Paste{
		"":                     {},
		"SET k \"a\tb\"":       {Rest: "SET k \"a\tb\""},
		"\ufeffPING\r\n":       {Lines: []Line{last("PING")}},
		"a\r\n\r\nb\rc\nGET k": {Lines: []Line{block("a"), block(""), block("b"), block("c"), last("GET k")}},
	} {
		if got := Bracketed(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, want %+v", text, got, want)
		}
	}
}

func TestUnbracketed(t *testing.T) {
	long := strings.Repeat("x", longestTyped)
	for _, c := range []struct {
		burst string
		paste Paste
		keys  string
	}{
		{burst: "a", keys: "a"},
		{burst: "\r\r", keys: "\r\r"},
		{burst: "t k\r", keys: "t k\r"},
		{burst: "pexp\t\t", keys: "pexp\t\t"},
		{burst: "我的学习笔记", keys: "我的学习笔记"},
		{burst: long, paste: Paste{Rest: long}},
		{burst: "GET us\t", keys: "GET us\t"},
		{burst: "SET\tk\tv\t", paste: Paste{Rest: "SET\tk\tv\t"}},
		{burst: "DEL\tk\t\r", paste: Paste{Lines: []Line{last("DEL\tk\t")}}},
		{burst: ":save x\r", keys: ":save x\r"},
		{burst: "PING\r\rDEL us", paste: Paste{Lines: []Line{block("PING"), block("")}, Rest: "DEL us"}},
	} {
		if paste, keys := Unbracketed(c.burst); !reflect.DeepEqual(paste, c.paste) || keys != c.keys {
			t.Errorf("%q gives %+v and %q, want %+v and %q", c.burst, paste, keys, c.paste, c.keys)
		}
	}
}
