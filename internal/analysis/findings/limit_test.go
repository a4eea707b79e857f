package findings_test

import (
	"time"

	"github.com/redis/go-redis/v9"
)

func raiseLimit(s *realServer) {
	s.set("maxmemory", "64mb")
	s.expectWrites()
}

func evictAnyKey(s *realServer) {
	s.set("maxmemory-policy", "allkeys-lru")
	// A few writes could fit in the room that a client's buffer gives back.
	s.expect("writes work", s.fill("after", 3000, 700, 0) == 0)
	s.expect("it cost keys", s.figure("evicted_keys") > 0)
}

func deleteSome(s *realServer) {
	s.each(4000, func(p redis.Pipeliner, i int) { p.Del(s.t.Context(), keyOf("job", i)) })
	s.expectWrites()
}

func giveTTLs(s *realServer, group string, keys int) {
	failed := s.each(keys, func(p redis.Pipeliner, i int) { p.Expire(s.t.Context(), keyOf(group, i), spread(i)) })
	s.expect("EXPIRE works", failed == 0)
}

func fillToTheLimit(s *realServer, policy string) {
	s.set("maxmemory", "9mb", "maxmemory-policy", policy)
	s.expect("writes fail", s.fill("job", 15_000, 700, 0) > 0)
}

var limitTroubles = []trouble{{
	id: "evicting",
	stage: func(s *realServer) []string {
		s.set("maxmemory", "7mb", "maxmemory-policy", "allkeys-lfu")
		s.fill("session", 9000, 1000, 24*time.Hour)
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){
		"Raise maxmemory": func(s *realServer) {
			s.set("maxmemory", "20mb")
			s.logNoStalls()
			before := s.info()
			s.fill("session", 9000, 1000, 24*time.Hour)
			s.expect("two INFOs show no trouble", len(diagnose(s.t, before, s.info())) == 0)
			s.expect("all keys stay", s.keys() == 9000)
		},
		"noeviction keeps every key": func(s *realServer) {
			s.set("maxmemory-policy", "noeviction")
			evicted := s.figure("evicted_keys")
			s.expect("writes fail", s.fill("more", 3000, 1000, time.Hour) > 0)
			s.expect("no more keys go", s.figure("evicted_keys") == evicted)
		},
	},
}, {
	id: "full-noeviction",
	stage: func(s *realServer) []string {
		fillToTheLimit(s, "noeviction")
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){"Raise maxmemory": raiseLimit, "delete keys": deleteSome, "allkeys-lru": evictAnyKey},
}, {
	id: "nothing-to-evict",
	stage: func(s *realServer) []string {
		fillToTheLimit(s, "volatile-ttl")
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){"raise maxmemory": raiseLimit, "allkeys-lru": evictAnyKey, "Give cache keys a TTL": func(s *realServer) {
		giveTTLs(s, "job", 15_000)
		s.expectWrites()
	}},
}, {
	id: "oom-error",
	stage: func(s *realServer) []string {
		fillToTheLimit(s, "noeviction")
		s.set("maxmemory", "8mb")
		return []string{"cache.go:41: saving the cart: " + s.Set(s.t.Context(), "cart", "x", 0).Err().Error()}
	},
	cures: map[string]func(*realServer){"Raise maxmemory": raiseLimit, "delete keys": deleteSome, "allkeys policy": evictAnyKey},
}, {
	id: "no-limit",
	stage: func(s *realServer) []string {
		s.fill("log", 30_000, 2000, 0)
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){"Set maxmemory above used_memory": func(s *realServer) {
		s.set("maxmemory", "80mb")
		s.expect("writes fail at the limit", s.fill("more", 15_000, 2000, 0) > 0)
		s.expect("memory stops there", s.figure("used_memory") < 81<<20)
	}},
}, {
	id: "limit-too-low",
	stage: func(s *realServer) []string {
		s.set("maxmemory", "512")
		return []string{s.info()}
	},
	cures: map[string]func(*realServer){"CONFIG SET maxmemory 100mb": func(s *realServer) {
		s.set("maxmemory", "100mb")
		s.expectWrites()
	}},
}, {
	id: "few-samples",
	stage: func(s *realServer) []string {
		s.set("maxmemory", "8mb", "maxmemory-policy", "allkeys-lfu", "maxmemory-samples", "1")
		return []string{s.cli("CONFIG GET maxmemory*")}
	},
	cures: map[string]func(*realServer){"maxmemory-samples 5": func(s *realServer) {
		few := hotKeysLeft(s)
		s.set("maxmemory-samples", "5")
		s.expect("more hot keys stay", hotKeysLeft(s) > few+100)
	}},
}, {
	id: "at-limit",
	stage: func(s *realServer) []string {
		s.set("maxmemory", "6mb", "maxmemory-policy", "allkeys-random")
		s.fillSpread("page", 9000, 900)
		return []string{s.SaveDump(), s.cli("CONFIG GET maxmemory")}
	},
	cures: map[string]func(*realServer){"raise maxmemory": func(s *realServer) {
		s.set("maxmemory", "64mb")
		evicted := s.figure("evicted_keys")
		s.expectWrites()
		s.expect("no more keys go", s.figure("evicted_keys") == evicted)
	}},
}}

// hotKeysLeft says how many of a thousand keys that are much read outlive a flood of others.
func hotKeysLeft(s *realServer) int {
	s.Send("FLUSHALL SYNC")
	s.fill("hot", 1000, 1000, 0)
	s.each(50_000, func(p redis.Pipeliner, i int) { p.StrLen(s.t.Context(), keyOf("hot", i%1000)) })
	s.fill("cold", 12_000, 1000, 0)
	return len(s.Keys(s.t.Context(), "hot:*").Val())
}
