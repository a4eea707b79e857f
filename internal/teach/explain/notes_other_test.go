package explain_test

// otherNoteCases are the notes on typing, notifications, replicas, restarts and locks.
var otherNoteCases = []noteCase{
	{
		id:   "setting-not-command",
		says: "type: CONFIG SET maxmemory 1kb",
		traps: []string{
			"maxmemory 1kb",
			"MAXMEMORY-POLICY allkeys-lru",
			"hz",
			"appendonly yes",
		},
		correct: []string{"CONFIG SET maxmemory 1kb", "GET maxmemory"},
	},
	{
		id:          "typographic-input",
		says:        `meant: SET k "Tom Lee"`,
		needsPrompt: true,
		traps: []string{
			"SET k “Tom Lee”",
			"SET k ‘v’",
			"GET\u3000k",
			`SET k "Tom”`,
			":why “k”",
			":repeat 2\u3000PING",
		},
		correct: []string{
			`SET k "他说“你好”　了"`,
			"SET k it’s",
			"SET 用户 汤姆",
			"：why\u3000k",
			":skip\u00a05",
		},
	},
	{
		id:   "did-you-mean",
		says: "Did you mean EXPIRE?",
		traps: []string{
			"EXPIER k 1",
			"gte k",
			"CONFG GET hz",
			"CONFIG SETT hz 1",
			"CONFIG SET maxmemroy 1",
			"CONFIG SET maxmemory-policy lru",
			"CONFIG SET maxmemory-policy allkey-lru",
			"CONFIG SET maxmemory_policy noeviction",
		},
		correct: []string{"FROBNICATE", "CONFIG SET no-such-setting 1"},
	},
	{
		id:   "not-modelled",
		says: "Real Redis has XADD",
		traps: []string{
			"XADD s * a 1",
			`eval "return cmsgpack" 0`,
			"CONFIG SET loglevel debug",
			"INFO cpu",
		},
	},
	{
		id:          "replica-keeps-dead",
		says:        "1 of these 1 keys is dead",
		needsPrompt: true,
		traps: []string{
			cycleOff + ":replica on; SET k v EX 1; :skip 2; :on replica DBSIZE",
			":replica on lag 9s; :replica on lag 0; SET k v EX 1; :replica on lag 9s; :skip 2; :on replica INFO keyspace",
		},
		correct: []string{":replica on; SET k v EX 1; :skip 2; :on replica DBSIZE"},
	},
	{
		id:    "dropped-on-load",
		says:  "1 stored key was past",
		traps: []string{"SET k v EX 5; SAVE; :restart after 6s"},
		correct: []string{
			"SET k v EX 5; SAVE; :restart after 4s",
			"SET k v EX 5; :restart after 6s",
		},
	},
	{
		id:   "events-off",
		says: "CONFIG SET notify-keyspace-events xE",
		traps: []string{
			"SUBSCRIBE __keyevent@0__:expired",
			"CONFIG SET notify-keyspace-events x; SUBSCRIBE __keyevent@0__:expired",
			"CONFIG SET notify-keyspace-events Ex; SUBSCRIBE __keyevent@0__:evicted",
			"CONFIG SET notify-keyspace-events EA; PSUBSCRIBE __keyspace@0__:*",
		},
		correct: []string{
			"SUBSCRIBE news",
			"CONFIG SET notify-keyspace-events Ex; PSUBSCRIBE __key*__:*",
			"CONFIG SET notify-keyspace-events E$; SUBSCRIBE __keyevent@0__:set",
		},
	},
	{
		id:   "expire-or-expired",
		says: "The channel for a key that dies ends in expired: __keyevent@0__:expired.",
		traps: []string{
			"CONFIG SET notify-keyspace-events Ex; :as ear SUBSCRIBE __keyevent@0__:expire",
			"PSUBSCRIBE __keyevent@*__:expire",
			"CONFIG SET notify-keyspace-events KEA; SUBSCRIBE news __keyevent@3__:expire",
			"SUBSCRIBE __keyevent@0__:hexpire",
		},
		correct: []string{
			"SUBSCRIBE expire",
			"CONFIG SET notify-keyspace-events KEA; SUBSCRIBE __keyspace@0__:expire",
			"CONFIG SET notify-keyspace-events KEA; SUBSCRIBE __keyevent@0__:expire __keyevent@0__:expired",
			"CONFIG SET notify-keyspace-events KEA; PSUBSCRIBE __keyevent@*__:expired; SUBSCRIBE __keyevent@0__:expire",
			"CONFIG SET notify-keyspace-events KEA; PSUBSCRIBE __keyevent@0__:expire*",
		},
	},
	{
		id:    "expired-event-late",
		says:  "came 4s after",
		traps: []string{cycleOff + listening + "SET k v EX 1; :skip 5; GET k"},
		correct: []string{
			listening + "SET k v EX 1; :skip 5",
			cycleOff + "CONFIG SET notify-keyspace-events Ex; SET k v EX 1; :skip 5; GET k",
		},
	},
	{
		id:   "lock-not-yours",
		says: "lock belonged to bob",
		traps: []string{
			lostLock + "DEL lock",
			lostLock + `EVAL "redis.call('DEL', 'lock')" 0`,
			"SETNX lock 1; EXPIRE lock 1; :skip 2; :as bob SETNX lock 2; UNLINK lock",
		},
		correct: []string{
			lostLock + ":as bob DEL lock",
			lostLock + ":as ann DEL lock",
			lostLock + "DELEX lock IFEQ mine",
			"SET lock 1 NX EX 1; :skip 2; :as bob SET lock 2; DEL lock",
		},
	},
}
