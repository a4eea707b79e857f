package help_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/teach/help"
)

func TestCompletion(t *testing.T) {
	s := repl.New(testOptions())
	enter(s, `MSET user:1 v user:2 v Basket v "my key" v "my kin" v 用户:甲 v 用户:由 v "esc\x1b[2J" v
		SET went v PX 1
		:skip 1s
		:repeat 500 SET page:1:{i} v
		SET page:2 v
		:as bob SELECT 2
		:as bob SET unique v`)
	for _, c := range []struct{ line, becomes, words string }{
		{"pers", "PERSIST", "PERSIST"},
		{"pexpirea", "PEXPIREAT", "PEXPIREAT"},
		{"pex", "PEXPIRE", "PEXPIRE PEXPIREAT PEXPIRETIME"},
		{"hel", "hel", "HELLO help"},
		{":SK", ":skip", ":skip"},
		{"：und", ":undo", ":undo"},
		{"3 dbs", "3 DBSIZE", "DBSIZE"},
		{":repeat 5 eve", ":repeat 5 every", "every"},
		{":repeat 5 every 1s get b", ":repeat 5 every 1s get Basket", "Basket"},
		{":as ", ":as ", "bob you"},
		{":as B", ":as bob", "bob"},
		{":as bob q", ":as bob QUIT", "QUIT"},
		{":as bob GET u", ":as bob GET unique", "unique"},
		{":as ann GET u", ":as ann GET user:", "user:1 user:2"},
		{":every s", ":every stop", "stop"},
		{":every 1s dbs", ":every 1s DBSIZE", "DBSIZE"},
		{":every 1s 3 ", ":every 1s 3 times", "times"},
		{":every 1s 3 times GET b", ":every 1s 3 times GET Basket", "Basket"},
		{"config res", "config RESETSTAT", "RESETSTAT"},
		{"config set MAXM", "config set maxmemory", "maxmemory maxmemory-clients maxmemory-policy maxmemory-samples"},
		{"config set hz 5 MAXMEMORY-POLICY volatile-t", "config set hz 5 MAXMEMORY-POLICY volatile-ttl", "volatile-ttl"},
		{"config set hz ", "config set hz ", ""},
		{"SET k v EX 5 NX ", "SET k v EX 5 NX GET", "GET"},
		{"SET k v e", "SET k v EX", "EX EXAT"},
		{"SET k u", "SET k u", ""},
		{"GET u", "GET user:", "user:1 user:2"},
		{"GET USER:2", "GET user:2", "user:2"},
		{"DEL user:1 m", `DEL user:1 "my k`, `"my key" "my kin"`},
		{`GET "my ke`, `GET "my key"`, `"my key"`},
		{`GET 'my key'`, `GET "my key"`, `"my key"`},
		{"GET 用", "GET 用户:", "用户:由 用户:甲"},
		{"GET es", `GET "esc\x1b[2J"`, `"esc\x1b[2J"`},
		{"GET we", "GET we", ""},
		{":why we", ":why went", "went"},
		{":why u", ":why user:", "user:* user:1 user:2"},
		{":why user:1", ":why user:1", "user:1"},
		{":colour ", ":colour ", "groups off page:* user:* 用户:*"},
		{":colour g", ":colour groups", "groups"},
		{":colour U", ":colour user:*", "user:*"},
		{":colour page:1", ":colour page:1:*", "page:1:*"},
		{":colour page:* ", ":colour page:* ", "user:* 用户:*"},
		{":colour off ", ":colour off ", ""},
		{":colour a b c d ", ":colour a b c d ", ""},
		{":replica ", ":replica o", "on off"},
		{":replica on ", ":replica on ", "lag skew"},
		{":replica on skew 1s l", ":replica on skew 1s lag", "lag"},
		{":replica off ", ":replica off ", ""},
		{":on ", ":on replica", "replica"},
		{":on replica GET b", ":on replica GET Basket", "Basket"},
		{":restart ", ":restart after", "after"},
		{":reset ", ":reset s", "seed start"},
		{":traffic set --jitter ", ":traffic set --jitter ", "30s off"},
		{":traffic start --rate ", ":traffic start --rate 500", "500"},
		{":inspect --policy volatile-t", ":inspect --policy volatile-ttl", "volatile-ttl"},
		{":lesson sort-b", ":lesson sort-by", "sort-by"},
		{":lesson sort ", ":lesson sort ", ""},
		{":lang z", ":lang zh", "zh"},
		{"INFO k", "INFO keyspace", "keyspace"},
		{"INFO ", "INFO ", "server clients memory persistence stats replication keyspace"},
		{":stall ", ":stall ", "replica bob"},
		{":stall r", ":stall replica", "replica"},
		{":stall bob ", ":stall bob off", "off"},
		{":stall replica off ", ":stall replica off ", ""},
		{":machine ", ":machine ", "64mb off"},
		{":machine o", ":machine off", "off"},
		{":machine 16mb ", ":machine 16mb ", ""},
		{"help allocator_f", "help allocator_frag_", "allocator_frag_ratio allocator_frag_bytes"},
		{"help evi", "help eviction", "eviction"},
		{"help 惰", "help 惰性删除", "惰性删除"},
		{"help object f", "help object FREQ", "FREQ"},
		{"help set ", "help set ", ""},
		{`GET "a"b`, `GET "a"b`, ""},
	} {
		got := s.Complete(c.line)
		becomes := c.line[:got.Start] + got.Common()
		words := strings.Join(got.Words, " ")
		if becomes != c.becomes || words != c.words {
			t.Errorf("%q becomes %q with choices %q, want %q with %q", c.line, becomes, words, c.becomes, c.words)
		}
	}
	if slices.Contains(s.Complete("help ").Words, "used_memory_rss") {
		t.Error("the fields of INFO crowd the list of all pages")
	}
	// All the listed keys start with page:1:, but one key beyond them does not.
	if got := s.Complete("GET p"); !got.More || len(got.Words) != help.MaxOfferedKeys || got.Common() != "page:" {
		t.Errorf("of 501 keys, %d were listed with More %v and Common %q", len(got.Words), got.More, got.Common())
	}
}

func TestAnyKeyCanBeReachedByCompleting(t *testing.T) {
	part := rapid.SampledFrom([]string{"a", "A", " ", `"`, "'", `\`, "\x1b", "\xff", "甲", "由"})
	name := rapid.Map(rapid.SliceOfN(part, 0, 4), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		s := repl.New(testOptions())
		keys := rapid.SliceOfNDistinct(name, 1, 70, rapid.ID).Draw(t, "keys")
		for _, key := range keys {
			enter(s, rediscli.Join([]string{"SET", key, "v"}))
		}
		prefix := keys[0][:rapid.IntRange(0, len(keys[0])).Draw(t, "typed")]
		line := "GET " + strings.TrimSuffix(rediscli.Quote(prefix), `"`)
		c := s.Complete(line)
		if !c.More && !slices.Contains(c.Words, rediscli.Word(keys[0])) {
			t.Fatalf("%s offers %v, without %q", line, c.Words, keys[0])
		}
		words, _ := rediscli.Split(line[:c.Start] + c.Common())
		for _, key := range keys {
			if len(words) != 2 || strings.HasPrefix(key, prefix) && !strings.HasPrefix(key, words[1]) {
				t.Fatalf("%s became %q, which shuts out %q", line, words, key)
			}
		}
	})
}

// BenchmarkComplete presses Tab on a prefix that all keys have, one that few have, and one in the
// wrong case. The keys are put in order by the first Tab, before the timing starts.
func BenchmarkComplete(b *testing.B) {
	var few float64
	for _, keys := range []int{100, 1_000_000} {
		options := testOptions()
		options.Quiet = true
		s := repl.New(options)
		enter(s, fmt.Sprintf(":repeat %d SET user:{i} v\nMSET cart:1 v cart:2 v", keys))
		s.Complete("GET ")
		b.Run(fmt.Sprint("keys=", keys), func(b *testing.B) {
			for b.Loop() {
				for _, line := range []string{"GET us", "GET cart:", "GET USER:"} {
					if len(s.Complete(line).Words) == 0 {
						b.Fatalf("no choices for %q", line)
					}
				}
			}
			each := float64(b.Elapsed()) / float64(b.N)
			if keys == 100 {
				few = each
			} else if few > 0 {
				b.ReportMetric(each/few, "times-100-keys")
			}
		})
	}
}
