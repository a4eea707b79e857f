package prompt

import (
	"reflect"
	"strings"
	"testing"

	"keyfall/internal/redis/kind"
)

func TestBracketed(t *testing.T) {
	for text, want := range map[string]Paste{
		"":                     {},
		"SET k \"a\tb\"":       {Rest: "SET k \"a\tb\""},
		"\ufeffPING\r\n":       {Lines: []Line{{"PING", Pasted, kind.Other}}},
		"a\r\n\r\nb\rc\nGET k": {Lines: []Line{{"a", InBlock, kind.Other}, {"", InBlock, kind.Other}, {"b", InBlock, kind.Other}, {"c", InBlock, kind.Other}, {"GET k", Pasted, kind.Other}}},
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
		{burst: "DEL\tk\t\r", paste: Paste{Lines: []Line{{"DEL\tk\t", Pasted, kind.Other}}}},
		{burst: ":save x\r", keys: ":save x\r"},
		{burst: "PING\r\rDEL us", paste: Paste{Lines: []Line{{"PING", InBlock, kind.Other}, {"", InBlock, kind.Other}}, Rest: "DEL us"}},
	} {
		if paste, keys := Unbracketed(c.burst); !reflect.DeepEqual(paste, c.paste) || keys != c.keys {
			t.Errorf("%q gives %+v and %q, want %+v and %q", c.burst, paste, keys, c.paste, c.keys)
		}
	}
}
