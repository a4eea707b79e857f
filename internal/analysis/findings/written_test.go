package findings_test

import (
	"fmt"
	"strings"
	"testing"

	"keyfall/internal/text"
)

const (
	kernelKill = "[8123.4] Memory cgroup out of memory: Killed process 311 (redis-server) total-vm:901000kB, anon-rss:520000kB, file-rss:64kB"
	podKill    = "    Last State:     Terminated\n      Reason:       OOMKilled\n      Exit Code:    137\n" +
		"    Limits:\n      cpu:     1\n      memory:  512Mi\n    Requests:\n      memory:  128Mi\n"
	oom      = "OOM command not allowed when used memory > 'maxmemory'."
	largeLua = "used_memory:100000000\nused_memory_rss:200000000\nused_memory_lua:80000000"
	manyHits = "evicted_keys:30000\nexpired_keys:0\nkeyspace_hits:900000\nkeyspace_misses:9000"
	logLine  = "7:M 03 Feb 2026 10:00:00.000 "
)

// writtenTexts are for what needs a machine in trouble or an old server, and for the ways of wrapping an error.
var writtenTexts = []struct{ want, text, says string }{
	{"swapping", "used_memory_human:6.00G\nused_memory_rss_human:2.10G", "35% of used_memory_human"},
	{"", "used_memory_human:11.00M\nused_memory_rss_human:7.00M", "Ruled out: fragmentation, swapping."},
	{"", "used_memory:90000000\nused_memory_rss:9000000\nrepl_backlog_active:1\nrepl_backlog_size:80000000\nmaxmemory:9000000000", ""},
	{"", "mem_fragmentation_ratio:14.2", "says nothing alone"},
	{"killed-by-machine", kernelKill, "at 507.8 MB"},
	{"killed-by-machine", podKill, "limit is 512 MB"},
	{"limit-too-high killed-by-machine", podKill + "maxmemory 500mb", ""},
	{"killed-by-machine no-limit", podKill + "maxmemory:0", ""},
	{"killed-by-machine", "cache-1 exited with code 137", "Suspect"},
	{"", "Out of memory: Killed process 99 (java) total-vm:1kB", "not named redis"},
	{"", `"OOMKilled": false,` + "\nevicted_keys:0", ""},
	{"fork", logLine + "# Can't save in background: fork: Cannot allocate memory", "Sure"},
	{"", "MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk.", "Saves fail"},
	{"", "rdb_last_bgsave_status:err\nused_memory:900000\ntotal_system_memory:8000000000", "Saves fail"},
	{"fork", "rdb_last_bgsave_status:err\nused_memory:5000000000\ntotal_system_memory:8000000000", "Suspect"},
	{"", "MISCONF Errors writing to the AOF file: Input/output error", "trouble with the disk"},
	{"flushed", logLine + "# Failed opening the RDB file root (in server root dir /var/spool/cron) for saving: Permission denied", "intruder"},
	{"client-buffers", "redis_version:3.2.1\nclient_longest_output_list:90000\nused_memory:3000000000", "Before Redis 7.0"},
	{"client-buffers oom-error", oom + "\nmaxmemory-policy allkeys-lru", ""},
	{"nothing-to-evict oom-error", oom + "\nmaxmemory_policy:volatile-lru", "Suspect"},
	{"oom-error", "redis.exceptions.OutOfMemoryError: command not allowed when used memory &gt; &#39;maxmemory&#39;.", ""},
	{"oom-error", `{"level":"error","err":"ERR Error running script: @user_script:1: -` + oom + `"}`, ""},
	{"readonly-replica", "Caused by: io.lettuce.core.RedisReadOnlyException: READONLY You can't write against a read only slave.", ""},
	{"invalid-expire-time", "ReplyError: ERR value is not an integer or out of range { command: 'setex' }", "Suspect"},
	{"", "ERR BY option of SORT denied in Cluster mode.", "another slot"},
	{"slow-commands", "[{'id': 3, 'start_time': 1770000000, 'duration': 950000, 'command': b'KEYS *'}]", "KEYS at up to 950ms"},
	{"slow-commands big-key", "7\n1770000000\n480000\nDEL\nfollowers\n10.0.0.1:5\n", ""},
	{"", "1) 1) (integer) 7\n   2) (integer) 1770000000\n   3) (integer) 12\n   4) 1) \"GET\"", "No finding"},
	{"client-buffers", "[{'id': '9', 'flags': 'N', 'qbuf': '0', 'omem': '900000000', 'cmd': 'hgetall'}]", "client 9 (cmd=hgetall)"},
	{"", "id=9 addr=a:1 flags=N qbuf=0 omem=52000000 tot-mem=17000 cmd=get", "No finding"},
	{"flushed", `1770000000.1 [0 10.0.0.1:5] "flushdb"`, "FLUSHDB was sent 1 time"},
	{"", "# Beware of " + oom + "\nport 6379\nmaxmemory 1gb", "No finding"},
	{"", "My keys disappear before they expire.\nused_memory:900000", "It was evicted"},
	{"restarted", "All my keys have disappeared!\nuptime_in_seconds:500\nevicted_keys:0", "Suspect"},

	{"key-vanished", "r:6379> TTL k\n(integer) 5000\nr:6379> TTL k\n(integer) -2", "1h 23m left"},
	{"key-vanished", "setex k 3600 v\nOK\nget k\n(nil)", ""},
	{"key-vanished", "My keys disappear.\ncmdstat_del:calls=9000,usec=9000", "cmdstat_del is 9000"},
	{"ttl-lost", "r:6379> SET k v EX 90\nOK\nr:6379> SET k w\nOK\nr:6379> TTL k\n(integer) -1", "until SET replaced it"},

	// Only Redis's own container counts.
	{"", "Image: redis:7\nLimits:\nmemory: 4Gi\nImage: redis-exporter:1\nReason: OOMKilled\nExit Code: 137", "not named redis"},
	{"killed-by-machine", "Image: app:1\nLimits:\nmemory: 4Gi\nImage: redis:7\nReason: OOMKilled\nLimits:\nmemory: 1Gi", "1 Sure · The machine"},
	{"", "redis-0   1/1   Running   0   4d\nworker-1   0/1   OOMKilled   4   1h", "not named redis"},
	{"", "Exit Code: 137\nContainer redis failed liveness probe, will be restarted", "liveness probe"},
	{"limit-too-high", "services:\n  cache:\n    command: redis-server --maxmemory 2gb\n    mem_limit: 2g", "limit is 2 GB"},

	{"", "redis-1  | " + logLine + "* Ready\nworker-1 exited with code 137", "not named redis"},
	{"limit-too-high killed-by-machine", "Args:\n  --maxmemory\n  512mb\n" + podKill, ""},
	{"nothing-to-evict oom-error", oom + "\nI have maxmemory-policy set to 'volatile-ttl' there.", ""},

	// A replica is compared only with its own primary, as at the same offset or a later one.
	{"replica", "role:master\nmaster_repl_offset:9\ndb0:keys=900\nrole:slave\nslave_repl_offset:9\ndb0:keys=500", "900 keys are on the primary"},
	{"", "role:master\nmaster_repl_offset:9\ndb0:keys=500\nrole:slave\nslave_repl_offset:70\ndb0:keys=900", ""},
	{"", "role:master\nmaster_replid:" + strings.Repeat("a", 40) + "\ndb0:keys=900\nrole:slave\nmaster_replid:" + strings.Repeat("b", 40) + "\ndb0:keys=500", ""},

	{"", "used_memory:90000000\nmaxmemory:0\ndb0:keys=30000,expires=0,subexpiry=30000", ""},
	{"", "used_memory:60000000\nmem_clients_normal:9\nmem_cluster_links:57000000", "CLUSTER LINKS"},
	{"", "r:6379> TTL visits\n(integer) -1", "My key never expires"},

	// Lua's heap explains memory outside used_memory only where the version leaves it out.
	{"script-cache", "redis_version:6.2.6\n" + largeLua, ""},
	{"script-cache fragmentation", "redis_version:8.8.0\n" + largeLua, ""},

	// A total is not now.
	{"", "uptime_in_seconds:30000000\ncmdstat_flushdb:calls=1,usec=9", "Earlier, with no sign that it goes on: cmdstat_flushdb is 1"},
	{"", "used_memory:100000000\nmaxmemory:900000000\nmaxmemory_policy:allkeys-lru\nerrorstat_OOM:count=1", "Earlier"},
	{"", "used_memory:100000000\nmaxmemory:900000000\nevicted_keys:3\ndb0:keys=90000", "Earlier"},
	{"", "total_commands_processed:9\nevicted_keys:5\ntotal_commands_processed:7\nevicted_keys:5", "all from before the first INFO"},
	{"evicting", "total_commands_processed:9\nevicted_keys:8\ntotal_commands_processed:7\nevicted_keys:5", "taken to be of one server"},

	// What looks like a cache at work, or like keys, may not be.
	{"evicting client-buffers", "used_memory:9000000\nused_memory_peak:60000000\nmaxmemory:60000000\n" + manyHits, "has gone"},
	{"evicting", "maxmemory_policy:volatile-lru\ndb0:keys=30001,expires=30000\n" + manyHits, ""},
	{"", "maxmemory_policy:volatile-lru\ndb0:keys=30000,expires=30000\n" + manyHits, "doing its job"},
	{"client-buffers", "used_memory:58000000\nmem_clients_normal:180000\npubsub_channels:1\ndb0:keys=1", "keys and buffers 55.3 MB"},
	{"client-buffers", "used_memory:58000000\nmem_clients_normal:180000\n# Keyspace", "has 0 keys"},
	{"client-buffers", "id=3 flags=x qbuf=0 omem=0 tot-mem=38000000 cmd=set", "tot-mem"},
	{"at-limit", "used_memory_human:1.99G\nmaxmemory_human:2.00G", "Suspect"},
	{"", "role:slave\nused_memory:33000000\nmaxmemory:20000000", "165% of its maxmemory"},
	{"flushed slow-commands", "redis_version:7.2.11\ncmdstat_flushall:calls=1,usec=227484", "ASYNC on a flush"},
	{"flushed slow-commands", "redis_version:7.2.4\nvalkey_version:9.0.3\ncmdstat_flushall:calls=1,usec=227484", "ASYNC on a flush"},
	{"flushed", "redis_version:7.4.7\ncmdstat_flushall:calls=1,usec=227484", ""},
	{"flushed", "cmdstat_flushall:calls=1,usec=227484", ""},
	{"slow-commands", "7\n1770000000\n61000\nUNLINK\nvideo\n10.0.0.1:5\n", "no sooner than DEL"},
	{"slow-commands", "cmdstat_hgetall:calls=90000,usec=900000,slowlog_time_ms_max=421.03", "once taken 421ms"},
	{"", "uptime_in_seconds:10\nused_memory:10000000\nuptime_in_seconds:70\nused_memory:20000000\nmaxmemory:50000000", "reaches maxmemory in 3m"},
	{"fragmentation", "used_memory:9000000\nused_memory_rss:900000000\nallocator_frag_bytes:90000", "MEMORY PURGE"},
}

// words is a report with no regard to where its rows end.
func words(t *testing.T, texts ...string) string {
	return strings.Join(strings.Fields(drawn(report(t, texts...), 80, text.English)), " ")
}

func expectWords(t *testing.T, want string, texts ...string) {
	t.Helper()
	if got := words(t, texts...); !strings.Contains(got, want) {
		t.Errorf("no %q in\n%s", want, got)
	}
}

func TestWrittenTexts(t *testing.T) {
	for _, c := range writtenTexts {
		expectFindings(t, c.want, c.text)
		expectWords(t, c.says, c.text)
	}
}

func TestTwoINFOsGiveRatesInEitherOrder(t *testing.T) {
	first := with(example(t, "info-evicting"), "server_time_usec:1000000000", "uptime_in_seconds:100")
	later := with(first, "server_time_usec:1120000000", "uptime_in_seconds:220")
	busy := with(later, "evicted_keys:39747")
	expectWords(t, "evicted_keys is 38,747 since the start", first)
	for _, texts := range [][]string{{first, busy}, {busy, first}, {first + busy}, {first, busy, first}} {
		expectWords(t, "evicted_keys rose by 1000 in 2m (500 a minute)", texts...)
	}
	expectFindings(t, "", first, later)
	expectWords(t, "all from before the first INFO", first, later)
}

func TestINFOsOfOtherRunsGiveNoRates(t *testing.T) {
	first := with(example(t, "info-evicting"), "server_time_usec:1000000000", "uptime_in_seconds:100")
	other := with(first, "run_id:"+strings.Repeat("a", 40), "evicted_keys:50000")
	expectWords(t, "give no rates", first, other)
	expectFindings(t, "evicting", first, other)
	expectFindings(t, "evicting", with(first, "uptime_in_seconds:0"), with(other, "uptime_in_seconds:0"))
	expectFindings(t, "evicting restarted", first, with(other, "server_time_usec:1500000000"))
	expectWords(t, "evicted_keys is 7 since", first, with(first, "server_time_usec:1500000000", "evicted_keys:7"))
}

func TestARestartRightAfterAnINFOIsFoundWheneverTheNextIsTaken(t *testing.T) {
	infoAt := func(run string, began, takenMs int) string {
		return fmt.Sprintf("run_id:%s\nserver_time_usec:%d\nuptime_in_seconds:%d\n", strings.Repeat(run, 40), takenMs*1000, takenMs/1000-began)
	}
	// A run that begins 4 ms into a second may still be dated in the second before.
	for _, firstMs := range []int{999_500, 1_000_000, 1_000_990, 1_001_004} {
		for _, secondMs := range []int{1_001_010, 1_002_500, 5_000_000} {
			first, second := infoAt("a", 998, firstMs), infoAt("b", 1000, secondMs)
			expectFindings(t, "restarted", first, second)
			expectFindings(t, "restarted", second, first)
		}
	}
	expectFindings(t, "", infoAt("a", 998, 1_001_500), infoAt("b", 1000, 1_002_500))                            // Both ran at once.
	expectFindings(t, "", infoAt("a", 1000, 1_000_500), infoAt("b", 1000, 1_002_500))                           // Both began together.
	expectFindings(t, "", infoAt("a", 900, 950_000), infoAt("b", 1000, 1_002_500), infoAt("a", 900, 1_009_000)) // The first ran on.
}

func TestInputsSharpenEachOther(t *testing.T) {
	vanished := example(t, "vanished")
	cache := with(example(t, "info-evicting"), "keyspace_hits:900000", "keyspace_misses:40000")
	expectFindings(t, "", cache)
	expectFindings(t, "evicting key-vanished restarted", vanished, cache)
	expectFindings(t, "flushed key-vanished restarted", vanished, example(t, "info-flushed"))
	expectFindings(t, "full-noeviction oom-error", oom, example(t, "info-full-noeviction"))
}

func TestAReportShowsNoPassword(t *testing.T) {
	for _, brought := range []string{
		"requirepass hunter2\nmasterauth hunter2\nmaxmemory 100",
		"1) \"requirepass\"\n2) \"hunter2\"\n3) \"maxmemory\"\n4) \"100\"",
		"redis-server --maxmemory 100 --requirepass hunter2",
		"redis://:hunter2@cache failed: " + oom,
		"7\n1770000000\n480000\nMIGRATE\nhost\nAUTH\nhunter2",
		"r:6379> AUTH hunter2\nOK\nr:6379> SET k hunter2 EXAT 1\nOK\nr:6379> GET k\n(nil)",
	} {
		if got := words(t, brought); strings.Contains(got, "hunter2") || !strings.Contains(got, "1 S") {
			t.Errorf("%q gave\n%s", brought, got)
		}
	}
}

func TestValkeysLargeRepliesAreNotTakenForSlowCommands(t *testing.T) {
	const entry = "1) 1) (integer) 1\n   2) (integer) 1798949885\n   3) (integer) 3000012\n   4) 1) \"GET\"\n"
	const large = "used_memory:900000\n127.0.0.1:6379> COMMANDLOG GET 10 large-reply\n" + entry
	expectFindings(t, "", large)
	expectFindings(t, "slow-commands", large+"127.0.0.1:6379> commandlog get -1 slow\n"+entry)
	expectFindings(t, "slow-commands", large+"127.0.0.1:6379> SLOWLOG GET\n"+entry)
	expectFindings(t, "", large+strings.Replace(entry, "1) 1)", "2) 1)", 1))
	expectFindings(t, "slow-commands", large+"And the slow log has:\n"+entry)
	expectFindings(t, "slow-commands", "COMMANDLOG GET 10 large-reply\n(empty array)\nAnd the slow log has:\n"+entry)
}
