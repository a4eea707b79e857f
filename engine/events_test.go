package engine_test

import (
	"reflect"
	"strings"
	"testing"

	"keyfall/engine"
)

func TestCommandsRaiseTheirEvents(t *testing.T) {
	const now, deadline = newYear + 10, newYear + 100_000
	about := func(db int, name, by string) engine.Subject {
		return engine.Subject{At: now, DB: db, Key: name, By: by}
	}
	for line, want := range map[string]engine.Event{
		"TOUCH timed none":          engine.Touched{Subject: about(0, "timed", "TOUCH"), Deadline: deadline},
		"INCR timed":                engine.Changed{Subject: about(0, "timed", "INCR"), Deadline: deadline},
		"INCR dead":                 engine.Created{Subject: about(0, "dead", "INCR"), Type: "string", Implicit: true},
		"MSET timed 2":              engine.Replaced{Subject: about(0, "timed", "MSET"), Type: "string", OldDeadline: deadline},
		"RENAME plain timed":        engine.Replaced{Subject: about(0, "timed", "RENAME"), Type: "string", OldDeadline: deadline, From: "plain"},
		"COPY timed plain REPLACE":  engine.Replaced{Subject: about(0, "plain", "COPY"), Type: "string", Deadline: deadline, From: "timed"},
		"MOVE timed 3":              engine.Created{Subject: about(3, "timed", "MOVE"), Type: "string", Deadline: deadline, From: "timed"},
		"SETNX timed 2":             engine.Declined{Subject: about(0, "timed", "SETNX"), Condition: "NX", Deadline: deadline},
		"DBSIZE":                    engine.Counted{Keys: 3, Dead: 1},
		"INFO keyspace":             engine.Counted{Keys: 3, Dead: 1},
		"SCAN 0 MATCH *d":           engine.Scanned{By: "SCAN", Seen: 3, Returned: 1, Done: 4, Of: 4},
		"FLUSHALL":                  engine.Flushed{At: now, By: "FLUSHALL", Keys: 3},
		"CONFIG SET MAXMEMORY 1kb":  engine.SettingChanged{Name: "maxmemory", Old: "0", New: "1024"},
		"DEBUG SET-ACTIVE-EXPIRE 0": engine.SettingChanged{Name: "active-expire", Old: "1", New: "0"},
		"GTE k":                     engine.Unknown{What: engine.NamedCommand, Name: "GTE"},
		"config GTE k":              engine.Unknown{What: engine.NamedCommand, Name: "CONFIG GTE"},
		"CONFIG GET maxmem":         engine.Unknown{What: engine.NamedSetting, Name: "maxmem"},
		"CONFIG SET maxmem 1":       engine.Unknown{What: engine.NamedSetting, Name: "maxmem"},

		"CONFIG SET maxmemory-policy lru": engine.Unknown{What: engine.NamedPolicy, Name: "lru"},
	} {
		r := newRig(t, "SET plain 1", "SET timed 1 EX 100", "SET dead 1 PX 5", ":skip 10ms")
		r.run(line)
		var got []engine.Event
		for _, event := range r.events {
			if event.Kind() == want.Kind() {
				got = append(got, event)
			}
		}
		if !reflect.DeepEqual(got, []engine.Event{want}) {
			t.Errorf("%s raised %+v, want %+v", line, r.events, want)
		}
	}
}

func TestRemovedNamesItsCause(t *testing.T) {
	for line, cause := range map[string]engine.Cause{
		"DEL k": engine.Deleted, "GETDEL k": engine.Deleted, "EXPIRE k 0": engine.DeadlineInPast,
		":skip 2s": engine.Periodic, "RENAME k j": engine.Renamed,
		"CONFIG SET maxmemory-policy volatile-ttl maxmemory 1": engine.Evicted,
	} {
		r := newRig(t, "SET k v EX 1", line)
		if got := theOne[engine.Removed](r); got.Cause != cause || got.Last.Deadline != newYear+1000 {
			t.Errorf("%s: %+v", line, got)
		}
	}
	if got := theOne[engine.Removed](newRig(t, "SET k v", "MOVE k 2")); got.To != "k" || got.ToDB != 2 {
		t.Errorf("MOVE: %+v", got)
	}
}

func TestKeyLivesThroughItsLastMillisecond(t *testing.T) {
	r := newRig(t, "SET k v PX 10", ":skip 10ms")
	r.expect("PTTL k", "(integer) 0")
	r.must(":skip 1ms", "GET k")
	if got := theOne[engine.Removed](r); got.Cause != engine.Lazy || got.By != "GET" {
		t.Errorf("%+v", got)
	}
}

func TestWhatIsLeftOutSaysSo(t *testing.T) {
	for line, name := range map[string]string{
		"xadd s * a 1": "XADD", "FUNCTION LIST": "FUNCTION LIST", "client pause 1": "CLIENT PAUSE",
		"OBJECT ENCODING k": "OBJECT ENCODING", "DEBUG sleep 1": "DEBUG SLEEP",
		"CONFIG SET notify-keyspace-events Sh": "notify-keyspace-events S",
		"INFO memory Cluster":                  "INFO cluster", "CONFIG GET Port": "port", "CONFIG GET logl*": "loglevel",
		"CONFIG SET hz 20 loglevel debug": "loglevel",
	} {
		r := newRig(t)
		reply := r.run(line)
		if !strings.HasSuffix(reply, "'"+name+"' is real Redis, but is not modelled by keyfall") ||
			theOne[engine.NotModelled](r).Name != name || len(r.events) != 1 {
			t.Errorf("%s: %s, with %+v", line, reply, r.events)
		}
	}
	r := newRig(t, "MULTI", "SET k v")
	r.run("XLEN s")
	r.expect("EXEC", "(error) EXECABORT Transaction discarded because of previous errors.")
}

func TestInfoHasTrueCounts(t *testing.T) {
	r := newRig(t, "SET gone v", "GET gone", "DEL gone", "CONFIG RESETSTAT", "SET a v EX 10", "SET b v EX 20",
		"SET lazy v PX 1", "SET periodic v PX 1", ":skip 2ms", "MGET a lazy", ":skip 1998ms",
		"SELECT 2", "SET c v", "CONFIG SET maxmemory 3mb")
	r.run("INCR c")
	info := r.do("INFO")
	for _, want := range []string{
		"uptime_in_seconds:2", "used_memory:192", "maxmemory_human:3.00M", "total_commands_processed:10",
		"expired_keys:2", "expired_keys_active:1", "keyspace_hits:1", "keyspace_misses:1", "total_error_replies:1",
		"db0:keys=2,expires=2,avg_ttl=13000,subexpiry=0", "db2:keys=1,expires=0,avg_ttl=0,subexpiry=0",
	} {
		if info.Type != engine.VerbatimReply || !strings.Contains(info.Text, "\n"+want+"\r\n") {
			t.Errorf("no %s in\n%s", want, info.Text)
		}
	}
	r.must(":skip 5ms")
	r.expect("TIME", "1) \"1767225602\"\n2) \"5000\"")
}
