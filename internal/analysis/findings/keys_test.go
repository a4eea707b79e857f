package findings_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

func (s *realServer) expectNoneInDump(id string) {
	s.t.Helper()
	s.expect("a new dump is clean", !slices.Contains(ids(diagnose(s.t, s.SaveDump())), id))
}

func (s *realServer) keys() int { return int(s.DBSize(s.t.Context()).Val()) }

func fillList(s *realServer, elements int) {
	s.Lua("for i = 1, ARGV[1] do redis.call('RPUSH', 'scores', i * 7919 % 1000003) end return 0", strconv.Itoa(elements))
}

// fillOld writes many small keys, and returns their names.
func fillOld(s *realServer) []string {
	names := make([]string, 300_000)
	for i := range names {
		names[i] = keyOf("old", i)
	}
	s.fill("old", len(names), 10, 0)
	return names
}

var keyTroubles = []trouble{{
	id: "dead-keys",
	stage: func(s *realServer) []string {
		s.fill("long", 120_000, 10, 24*time.Hour)
		s.fill("short", 40_000, 10, 2*time.Second)
		time.Sleep(2 * time.Second)
		s.await("the cycle's estimate", func() bool { return s.figure("expired_stale_perc") >= 12 })
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){
		"walk the keys with SCAN": func(s *realServer) {
			for cursor := s.scan(0); cursor != 0; {
				cursor = s.scan(cursor)
			}
			s.expect("the dead keys are gone", s.keys() == 120_000)
		},
		"active-expire-effort 10": func(s *realServer) {
			s.set("active-expire-effort", "10")
			s.await("their end", func() bool { return s.keys() < 126_000 })
		},
	},
}, {
	id: "few-ttls",
	stage: func(s *realServer) []string {
		s.set("maxmemory", "14mb")
		s.fill("report", 10_000, 1000, 0)
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){"give the old ones an EXPIRE": func(s *realServer) {
		giveTTLs(s, "report", 10_000)
		s.awaitCure("few-ttls")
	}},
}, {
	id: "leak",
	stage: func(s *realServer) []string {
		s.fillSpread("page", 2000, 100)
		s.fill("seen", 3000, 100, 0)
		return []string{s.SaveDump()}
	},
	cures: map[string]func(*realServer){"give the old ones an EXPIRE": func(s *realServer) {
		giveTTLs(s, "seen", 3000)
		s.expect("a new dump is clean", len(diagnose(s.t, s.SaveDump())) == 0)
	}},
}, {
	id: "lost-ttls",
	stage: func(s *realServer) []string {
		s.fillSpread("page", 2000, 100)
		s.fill("page", 40, 100, 0)
		return []string{s.SaveDump()}
	},
	cures: map[string]func(*realServer){"KEEPTTL": func(s *realServer) {
		giveTTLs(s, "page", 40)
		s.fill("page", 40, 100, redis.KeepTTL)
		s.expectNoneInDump("lost-ttls")
	}},
}, {
	id: "mass-expiry",
	stage: func(s *realServer) []string {
		s.fill("page", 3000, 100, 2*time.Hour)
		return []string{s.SaveDump()}
	},
	cures: map[string]func(*realServer){"Add a random part": func(s *realServer) {
		s.fillSpread("page", 3000, 100)
		s.expectNoneInDump("mass-expiry")
	}},
}, {
	id: "big-key",
	stage: func(s *realServer) []string {
		fillList(s, 400_000)
		return []string{s.SaveDump()}
	},
	cures: map[string]func(*realServer){"trim it": func(s *realServer) {
		s.Send("LTRIM scores 0 999")
		s.expectNoneInDump("big-key")
	}},
}, {
	id: "big-key",
	stage: func(s *realServer) []string {
		s.Send("SETRANGE video 9999999 x")
		return []string{s.SaveDump()}
	},
	cures: map[string]func(*realServer){"UNLINK frees a string no sooner": func(s *realServer) {
		s.Send("UNLINK video")
		s.expect("nothing was handed over", s.figure("lazyfreed_objects")+s.figure("lazyfree_pending_objects") == 0)
	}},
}, {
	id: "slow-commands",
	stage: func(s *realServer) []string {
		fillList(s, 300_000)
		for range 4 {
			s.Send("SORT scores DESC LIMIT 0 3")
		}
		s.expect("SLOWLOG alone shows it", slices.Equal(ids(diagnose(s.t, s.cli("SLOWLOG GET"))), []string{"slow-commands"}))
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){"a sorted set for SORT": func(s *realServer) {
		s.Lua("for i = 1, 300000 do redis.call('ZADD', 'ranks', i * 7919 % 1000003, i) end return 0")
		s.logNoStalls()
		before := s.info()
		s.each(1000, func(p redis.Pipeliner, _ int) { p.ZRevRange(s.t.Context(), "ranks", 0, 2) })
		s.expect("two INFOs show no trouble", !slices.Contains(ids(diagnose(s.t, before, s.info())), "slow-commands"))
	}},
}, {
	id: "slow-commands",
	stage: func(s *realServer) []string {
		names := fillOld(s)
		s.Send("SLOWLOG RESET")
		s.Unlink(s.t.Context(), names...)
		entries := s.cli("SLOWLOG GET")
		s.expect("no key is called big", !slices.Contains(ids(diagnose(s.t, entries)), "big-key"))
		return []string{entries}
	},
	cures: map[string]func(*realServer){"a thousand keys at a time": func(s *realServer) {
		names := fillOld(s)
		s.logNoStalls()
		before := s.info()
		for batch := range slices.Chunk(names, 1000) {
			s.Unlink(s.t.Context(), batch...)
		}
		s.expect("two INFOs show no trouble", !slices.Contains(ids(diagnose(s.t, before, s.info())), "slow-commands"))
	}},
}, {
	id: "slow-commands",
	stage: func(s *realServer) []string {
		s.set("lua-time-limit", "1")
		s.deaf("EVAL \"while true do end\" 0\r\n")
		s.await("the script", func() bool { return s.Ping(s.t.Context()).Err() != nil })
		return []string{s.Ping(s.t.Context()).Err().Error()}
	},
	cures: map[string]func(*realServer){"SCRIPT KILL": func(s *realServer) {
		s.Send("SCRIPT KILL")
		s.await("an answer", func() bool { return s.Ping(s.t.Context()).Err() == nil })
	}},
}, {
	id: "flushed",
	stage: func(s *realServer) []string {
		s.fill("page", 500, 100, time.Hour)
		s.Send("FLUSHDB")
		s.fill("page", 200, 100, time.Hour)
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){"ACL SETUSER default -flushall -flushdb": func(s *realServer) {
		s.Send("ACL SETUSER default -flushall -flushdb")
		s.expect("a flush is refused", s.FlushAll(s.t.Context()).Err() != nil && s.FlushDB(s.t.Context()).Err() != nil && s.keys() == 200)
	}},
}, {
	id: "key-vanished",
	stage: func(s *realServer) []string {
		before := s.cli("SET token abc EX 1800") + s.cli("TTL token")
		s.Send("DEL token")
		return []string{before + s.cli("TTL token")}
	},
	cures: map[string]func(*realServer){"MONITOR": func(s *realServer) {
		watcher := s.deaf("MONITOR\r\n")
		seen := make([]byte, 200)
		_, _ = watcher.Read(seen)
		s.Send("DEL token")
		_, _ = watcher.Read(seen)
		s.expect("it shows the DEL", strings.Contains(string(seen), `"DEL" "token"`))
	}},
}, {
	id: "ttl-lost",
	stage: func(s *realServer) []string {
		before := s.cli("SETEX cart 75 a") + s.cli("TTL cart")
		s.Send("SET cart b")
		return []string{before + s.cli("TTL cart")}
	},
	cures: map[string]func(*realServer){"KEEPTTL": func(s *realServer) {
		s.Send("EXPIRE cart 75")
		s.Send("SET cart c KEEPTTL")
		s.expect("the TTL stays", s.TTL(s.t.Context(), "cart").Val() > 0)
	}},
}, {
	id: "past-deadline",
	stage: func(s *realServer) []string {
		return []string{s.cli("SET cart a") + s.cli("EXPIREAT cart 3600") + s.cli("GET cart")}
	},
	cures: map[string]func(*realServer){"EXPIRE takes seconds from now": func(s *realServer) {
		s.Send("SET cart a")
		s.Send("EXPIRE cart 3600")
		s.expect("the key stays", s.keys() == 1)
	}},
}, {
	id: "invalid-expire-time",
	stage: func(s *realServer) []string {
		return []string{"Unhandled: " + s.Do(s.t.Context(), "PSETEX", "k", "-5", "v").Err().Error() + "\n    at save (cache.js:9)"}
	},
	cures: map[string]func(*realServer){"1 or more": func(s *realServer) { s.Send("PSETEX k 1 v") }},
}, {
	id: "sort-not-numbers",
	stage: func(s *realServer) []string {
		return []string{s.cli("RPUSH names tom 10 9") + s.cli("SORT names")}
	},
	cures: map[string]func(*realServer){"add ALPHA": func(s *realServer) {
		sorted, _ := s.Send("SORT names ALPHA").StringSlice()
		s.expect("10 comes before 9", slices.Equal(sorted, []string{"10", "9", "tom"}))
	}},
}, {
	id: "events-off",
	stage: func(s *realServer) []string {
		s.set("notify-keyspace-events", "x")
		return []string{s.cli("CONFIG GET notify-keyspace-events")}
	},
	cures: map[string]func(*realServer){"notify-keyspace-events Ex": func(s *realServer) {
		s.set("notify-keyspace-events", "Ex")
		events := s.Subscribe(s.t.Context(), "__keyevent@0__:expired")
		defer events.Close()
		_, _ = events.Receive(s.t.Context())
		s.Send("SET code 1 PX 1")
		_, err := events.ReceiveTimeout(s.t.Context(), time.Minute)
		s.expect("the event comes", err == nil)
	}},
}}

func (s *realServer) scan(cursor uint64) (next uint64) {
	_, next = s.Scan(s.t.Context(), cursor, "", 1000).Val()
	return next
}

func TestADumpAloneTellsWhichServerItIsOf(t *testing.T) {
	onEveryServer(t, "big-key", func(s *realServer) {
		fillList(s, 400_000)
		saysLazy := strings.Contains(words(s.t, s.SaveDump()), "lazy freeing is on by default")
		s.expect("only Valkey is said to free lazily", saysLazy == strings.HasPrefix(s.program, "valkey"))
	})
}
