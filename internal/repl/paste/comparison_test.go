package paste_test

import (
	"cmp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/paste"
)

// compare holds the rows that an article shows to the real reply, as a session does.
func compare(words []string, reply engine.Reply, rows string) *paste.Difference {
	var comparison paste.Comparison
	comparison.Begin(paste.Line{HasReply: true})
	comparison.Expect(words, reply)
	var found *paste.Difference
	for row := range strings.Lines(rows) {
		found = cmp.Or(found, comparison.Add(strings.TrimSpace(row)))
	}
	return cmp.Or(found, comparison.End())
}

// compareAfterSetUp runs a command on a server with a few keys, and compares its reply.
func compareAfterSetUp(command, rows string) *paste.Difference {
	server := engine.New(1, 0)
	client := new(engine.Client)
	for _, line := range []string{"SET k 汤 EX 60", "RPUSH l a b", "SADD s a b", "HSET h f 1 g 2"} {
		server.Do(client, strings.Fields(line))
	}
	words := strings.Fields(command)
	return compare(words, server.Do(client, words), rows)
}

func TestHowAReplyWasPrintedIsNoDifference(t *testing.T) {
	for _, c := range []struct{ why, command, rows string }{
		{"the article shows no reply", "GET k", ""},
		{"a terminal with UTF-8", "GET k", `"汤"`},
		{"redis-cli --raw", "LRANGE l 0 -1", "a\nb"},
		{"a desktop client", "GET none", "null"},
		{"an older redis-cli", "KEYS none", "(empty list or set)"},
		{"letter case", "PING", "pong"},
		{"a comment", "LLEN l", "(integer) 2   # two"},
		{"a remark", "LLEN l", "(Integer) 2 表示长度"},
		{"a set has no order", "SMEMBERS s", "1) \"b\"\n2) \"a\""},
		{"a hash has no order", "HGETALL h", "1) \"g\"\n2) \"2\"\n3) \"f\"\n4) \"1\""},
		{"the author took time to type", "TTL k", "(integer) 57"},
		{"rows are left out", "LRANGE l 0 -1", "1) \"a\"\n…"},
		{"prose follows", "LLEN l", "(integer) 2\nDone"},
		{"prose stands in the reply's place", "LLEN l", "It has two items"},
		{"chance", "SPOP s", `"z"`},
		{"not modelled", "XLEN x", "(integer) 0"},
	} {
		if d := compareAfterSetUp(c.command, c.rows); d != nil {
			t.Errorf("%s: %+v", c.why, d)
		}
	}
}

func TestTheFirstRowThatDiffersIsGiven(t *testing.T) {
	for _, c := range []struct{ command, rows, theirs, ours string }{
		{"LLEN l", "(integer) 3", "(integer) 3", "(integer) 2"},
		{"LINDEX l 0", `"A"`, `"A"`, `"a"`},
		{"LRANGE l 0 -1", "1) \"b\"\n2) \"a\"", `1) "b"`, `1) "a"`},
		{"LRANGE l 0 -1", `1) "a"`, "", `2) "b"`},
		{"LRANGE l 0 -1", "1) \"a\"\n2) \"b\"\n3) \"c\"", `3) "c"`, ""},
		{"LRANGE l 0 -1", "1) \"a\"\n2) \"b\"\n3) \"\"", `3) ""`, ""},
		{"TTL k", "(integer) -1", "(integer) -1", "(integer) 60"},
		{"TTL k", "(integer) 600", "(integer) 600", "(integer) 60"},
		{"KEYS none", "(nil)", "(nil)", "(empty array)"},
	} {
		d := compareAfterSetUp(c.command, c.rows)
		if d == nil || d.Theirs != c.theirs || d.Ours != c.ours || strings.Join(d.Command, " ") != c.command {
			t.Errorf("%s with %q gave %+v", c.command, c.rows, d)
		}
	}
}

func TestNothingIsComparedWithoutAPrompt(t *testing.T) {
	var comparison paste.Comparison
	comparison.Begin(paste.Line{Role: paste.Command, Text: "PING"})
	comparison.Expect([]string{"PING"}, engine.Status("PONG"))
	if d := cmp.Or(comparison.Add("(nil)"), comparison.End()); d != nil {
		t.Errorf("got %+v", d)
	}
}

func TestAReplyAgreesWithItselfAndWithNoLongerList(t *testing.T) {
	item := rapid.Map(rapid.StringMatching(`[a1 #/"'\\.()键\n]{0,6}`), engine.Bulk)
	words := []string{"LRANGE", "l", "0", "-1"}
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOfN(item, 1, 12).Draw(t, "items")
		reply := engine.Array(items...)
		if d := compare(words, reply, rediscli.Format(reply)); d != nil {
			t.Fatalf("the same reply gave %+v", d)
		}
		longer := engine.Array(append(items, item.Draw(t, "extra"))...)
		if compare(words, reply, rediscli.Format(longer)) == nil {
			t.Fatal("an extra row went unnoticed")
		}
	})
}
