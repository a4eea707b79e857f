package repl

import (
	"os"
	"slices"
	"strings"
	"testing"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

// pasteBlock returns the replies, problems and note ids that a pasted block gives, in order.
func pasteBlock(s *Session, block string) []string {
	var got []string
	show := func(r Result) {
		for _, reply := range r.Replies {
			got = append(got, strings.ReplaceAll(rediscli.Format(reply), "\n", " "))
		}
		if r.Problem != nil {
			got = append(got, r.Problem.In(text.English))
		}
		for _, note := range r.Notes {
			got = append(got, "!"+note.ID)
		}
	}
	waysToBring["paste"](s, block, show)
	return got
}

func TestAnArticleRunsOnlyItsCommands(t *testing.T) {
	article, err := os.ReadFile("testdata/article.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"OK", "(integer) 1", "(integer) 45", "(integer) 3", `1) "1" 2) (nil) 3) "2" 4) (nil) 5) "3" 6) (nil)`,
		"(integer) 1", "OK", "(integer) 1", "(integer) 1", "(integer) -2", "!article-differs",
	}
	for _, block := range []string{string(article), ":load testdata/article.txt"} {
		s := New(testOptions())
		if got := pasteBlock(s, block); !slices.Equal(got, want) {
			t.Errorf("got  %q\nwant %q", got, want)
		}
		expectShown(t, enter(s, "SMEMBERS tags"), `"#go"`)
	}
}

func TestPastedLines(t *testing.T) {
	for block, want := range map[string]string{
		// What is a reply, and what still runs.
		"> SET k flushall\nOK\n> GET k\n\"flushall\"\n> DBSIZE": `OK|"flushall"|(integer) 1`,
		"> SADD s a\n(integer) 1\n> TYPE s\nset":                "(integer) 1|set",
		"> SET k v EX 5\nOK\n:skip 6s\n> GET k\n(nil)":          "OK|(nil)",
		"> PING\nPONG\nThat was easy.\n\nnonsense":              "PONG",
		"> PING\nPING":                                     "PONG|!no-prompt",
		"> MULTI\n> sett k v\n> EXEC":                      "OK|(error) ERR unknown command 'sett', with args beginning with: 'k' 'v' |!did-you-mean|(error) EXECABORT Transaction discarded because of previous errors.",
		"h.1:6379> RPUSH l a (integer) 1 h.1:6379> LLEN l": "This line holds several prompts, so its line breaks were lost in copying. It was not run.",

		"> HSET u name Ann.\n> hSet u a b\n> Set k v\nOK": "(integer) 1|(integer) 1|!no-prompt",

		"> SET k v\n> SET is simple\n> DEL removes a key\n> SET 命令用于设置 key\nredis>\n> DBSIZE": "OK|(integer) 1|!no-prompt",
		"$ redis-cli -p 1 get k\n\"flushall\"\n\nSet a timeout":                               "!no-prompt",
		"mine:db0> SET k flushall\n[db0] > GET k\n\"flushall\"":                               `OK|"flushall"`,
		"redis> PING\n**127.0.0.1:6379> SET k v**":                                            "PONG|!no-prompt",

		// Around a log, commands run only if there is no prompt.
		"redis> MONITOR\nOK\n1700000000.1 [0 a:1] \"PING\"\nflushall": "PONG|!no-prompt",
		"Set a 1\n1700000000.1 [0 a:1] \"PING\"\nDBSIZE":              "OK|PONG|(integer) 1",

		// A saved script stays one.
		":reset seed 1\nredis> INCR n\n(integer) 1\n\nINCR n": "(integer) 1|(integer) 2",

		"redis>\u00a0PING\nPONG\nredis\u00a0h:1> PING": "PONG|PONG",

		// What is no difference.
		"> SADD s b a\n> SMEMBERS s\n1) \"a\"\n2) \"b\"": `(integer) 2|1) "b" 2) "a"`,
		"> KEYS *\n(empty list or set)":                  "(empty array)",
		"> SET k 汤\n> GET k\n\"汤\"   # a name":           `OK|"\xe6\xb1\xa4"`,
		"> SET k v EX 60\n> TTL k\n(integer) 57":         "OK|(integer) 60",
		"> RPUSH l a b\n> LRANGE l 0 -1\n1) \"a\"\n...":  `(integer) 2|1) "a" 2) "b"`,

		// What is one.
		"> RPUSH l a b\n> LRANGE l 0 -1\n1) \"a\"":         `(integer) 2|1) "a" 2) "b"|!article-differs`,
		"> RPUSH l a\n> LRANGE l 0 -1\n1) \"a\"\n2) \"b\"": `(integer) 1|1) "a"|!article-differs`,
		"> SET k v EX 60\n> TTL k\n(integer) -1":           "OK|(integer) 60|!article-differs",

		// Comments.
		"> RPUSH l a # don't\n> RPUSH l b //x\n> LLEN l #长度": "(integer) 1|(integer) 2|(integer) 2",
		"> SET # //cdn\n> GET #\n> ECHO \"a # b\" # c":       `OK|"//cdn"|"a # b"`,
		"> SADD s a #go #rust # two tags":                    "(integer) 3",
		"RPUSH l a # one":                                    "(integer) 3|!comment-as-arguments",
		"RPUSH l 1\nSORT l GET # GET #\nSADD s a #go":        `(integer) 1|1) "1" 2) "1"|(integer) 2`,

		// The database in a prompt.
		"h:1[3]> SET k v\nh:1> EXISTS k\nh:1[0]> EXISTS k":       "OK|(integer) 1|(integer) 0",
		"h:1[3]> SET k v\n:undo\nh:1> SET j v\nh:1[0]> EXISTS j": "OK|OK|(integer) 1",
		"h:1[16]> SET k v\nh:1> DBSIZE":                          "The prompt shows database 16, but they go from 0 to 15. The line was not run.|(integer) 0",
	} {
		if got := strings.Join(pasteBlock(New(testOptions()), block), "|"); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", block, got, want)
		}
	}
}

func TestNotesOnTheLine(t *testing.T) {
	notes := func(s *Session, block string) []string {
		return slices.DeleteFunc(pasteBlock(s, block), func(item string) bool { return item[0] != '!' })
	}
	const python = "import redis\n\nr = redis.Redis()\nr.set('k', 'v', ex=5)\nttl = r.ttl('k')\nprint(ttl)"
	s := New(testOptions())
	for _, c := range [][2]string{
		{"skip 5s", "!missing-colon"}, {"WHY k", "!missing-colon"}, {"hint", "!missing-colon"}, {"save a.txt", "!missing-colon"},
		{python, "!source-code"}, {python, "!source-code"}, {`jedis.expire("k", 60);`, "!source-code"},
		{"KEYS *\nKEYS\nSET a = b\nSET for x\nGET a(b)", ""},
	} {
		if got := strings.Join(notes(s, c[0]), " "); got != c[1] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[1])
		}
	}
}

func TestATypedLineIsNeverTakenForAReply(t *testing.T) {
	expectShown(t, enter(New(testOptions()), "redis> SET a 1\nGTE a"), "unknown command 'GTE'")
}

func TestSkipRefusesNumbersThatWouldRunTogether(t *testing.T) {
	for line, want := range map[string]string{
		":skip 1 30": "not a length of time", ":skip 1 30s": "not a length of time", ":skip 1m s": "not a length of time",
		":skip 1h 30m": "1h 30m passed", ":skip 5 s": "5s passed", ":skip 1 h 30 m": "1h 30m passed",
	} {
		expectShown(t, enter(New(testOptions()), line), want)
	}
}

func TestOnlyATypedQuitEndsTheSession(t *testing.T) {
	for _, block := range []string{"quit", "SET a 1\nEXIT\n", ":quit", "redis> quit", "redis> PING\n:quit"} {
		waysToBring["paste"](New(testOptions()), block, func(r Result) {
			if r.Action == Quit {
				t.Errorf("a paste of %q ends it", block)
			}
		})
	}
	if enter(New(testOptions()), "quit").Action != Quit {
		t.Error("a typed quit does not")
	}
}
