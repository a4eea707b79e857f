package explain_test

// memoryNoteCases are the notes on the memory limit and eviction.
var memoryNoteCases = []noteCase{
	{
		id:   "oom-noeviction",
		says: "the limit is 1 B",
		traps: []string{
			"SET a 1; CONFIG SET maxmemory 1; SET b 1",
			"RPUSH l 1; CONFIG SET maxmemory 1; SORT l",
		},
		correct: []string{"SET a 1; CONFIG SET maxmemory 1; GET a"},
	},
	{
		id:      "oom-no-volatile-keys",
		says:    "volatile-ttl may evict only keys with a TTL, and the 1 left has none",
		traps:   []string{"SET a 1; SET t 1 EX 9; CONFIG SET maxmemory 1 maxmemory-policy volatile-ttl; SET b 1"},
		correct: []string{"SET a 1 EX 9; SET b 1; CONFIG SET maxmemory 70 maxmemory-policy volatile-lru; DEL c"},
	},
	{
		id:   "oversized-write",
		says: "more than all of maxmemory (1 kB)",
		traps: []string{
			"CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru; SETRANGE k 2000 x",
			"CONFIG SET maxmemory 1kb; SETRANGE k 2000 x",
		},
		correct: []string{"CONFIG SET maxmemory 1kb; SETRANGE a 600 x; SETRANGE b 600 x"},
	},
	{
		id:      "killed-by-machine",
		says:    "no maxmemory",
		traps:   []string{":machine 13mb; SETRANGE big 2000000 x", ":machine 13mb; :every 1s SETRANGE big 2000000 x; :skip 1s"},
		correct: []string{":machine 13mb; SETRANGE big 200000 x"},
	},
	{
		id:    "lru-tie",
		says:  "tied with",
		traps: []string{"MSET a 1 b 2 c 3; CONFIG SET maxmemory 100 maxmemory-policy allkeys-lru"},
		correct: []string{
			aged + "CONFIG SET maxmemory 380",
			"MSET a 1 b 2 c 3; CONFIG SET maxmemory 100 maxmemory-policy allkeys-random",
		},
	},
	{
		id:      "stale-pool-entry",
		says:    "k:2 was used at t+00:16",
		traps:   []string{aged + "CONFIG SET maxmemory 380; GET k:2; CONFIG SET maxmemory 330"},
		correct: []string{aged + "CONFIG SET maxmemory 380; CONFIG SET maxmemory 330"},
	},
	{
		id:   "evicted-other-db",
		says: "old was evicted from database 0, though the command ran in database 1",
		traps: []string{
			"CONFIG SET maxmemory 70 maxmemory-policy allkeys-lru; SET old v; :skip 5; SELECT 1; SET new v; GET new",
		},
		correct: []string{
			"CONFIG SET maxmemory 70 maxmemory-policy allkeys-lru; SELECT 1; SET old v; :skip 5; SET new v; GET new",
		},
	},
	{
		id:   "policy-switch",
		says: "2 stored keys are now misread. Even a hot key",
		traps: []string{
			"MSET a 1 b 2; " + setPolicy + "allkeys-lfu",
			setPolicy + "volatile-lfu; SET a 1; " + setPolicy + "allkeys-lru",
			"SET a 1; SELECT 1; " + setPolicy + "volatile-lfu",
		},
		correct: []string{
			setPolicy + "allkeys-lfu",
			"SET a 1; " + setPolicy + "allkeys-lru",
			setPolicy + "volatile-lfu; SET a 1; " + setPolicy + "allkeys-lfu",
			"SET a 1; " + setPolicy + "allkeys-lfu; " + setPolicy + "allkeys-lru",
		},
	},
	{
		id:      "oom-nothing-left",
		says:    "2 kB of it is not data",
		traps:   []string{setPolicy + "allkeys-lru maxmemory 1kb; SET a 1; :overhead 2kb; SET k v"},
		correct: []string{setPolicy + "allkeys-lru maxmemory 1kb; :overhead 500; SET k v"},
	},
	{
		id:    "holes-not-followed",
		says:  "keyfall counts h as one piece",
		traps: []string{":machine 64mb; :repeat 2000 HSET h f{i} v; HDEL h f7", ":machine 64mb; :repeat 2000 SADD h m{i}; SPOP h"},
		correct: []string{
			":repeat 2000 HSET h f{i} v; HDEL h f7",
			":machine 64mb; :repeat 2000 HSET h f{i} v",
			":machine 64mb; HSET h a 1 b 2; HDEL h a",
		},
	},
	{
		id:   "oom-overhead",
		says: "5 MB of the memory is not data, and that alone fills maxmemory (4 MB)",
		traps: []string{
			setPolicy + "volatile-lru maxmemory 4mb; :repeat 100 SET s:{i} x EX 3600; :overhead 5mb; SET a b",
			setPolicy + "volatile-ttl maxmemory 1kb; SET a 1; :overhead 1kb; SET k v",
			"CONFIG SET maxmemory 1kb; :overhead 2kb; SET k v",
		},
		correct: []string{
			"CONFIG SET maxmemory 1kb; :overhead 2kb; GET k",
			setPolicy + "volatile-lru maxmemory 1kb; :overhead 500; SET k v",
		},
	},
}
