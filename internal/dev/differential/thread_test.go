package differential

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// untimed blanks what differs from run to run in the entries of SLOWLOG GET, and the client's address.
func untimed(log frame) frame {
	for _, entry := range log.items {
		entry.items[1].text = ""
		entry.items[2].text = ""
		entry.items[4].text = fmt.Sprint(entry.items[4].text != "")
	}
	return log
}

func TestTheSlowLogHasWhatRedisLogs(t *testing.T) {
	p := newPair(t)
	commands := [][]string{
		{"SET", "long", strings.Repeat("x", 200)},
		words("RPUSH l" + strings.Repeat(" 1", 40)),
		words("RPUSH l" + strings.Repeat(" 1", 30)),
		{"EVAL", "redis.call('get', 'a') return redis.pcall('get')", "0"},
	}
	for line := range strings.SplitSeq("CLIENT SETNAME bob; MULTI; sEt a 1; LPUSH a 1; EXEC; GET; NOPE; AUTH secret;"+
		"HELLO 2 AUTH default secret; EXPIRE a 100; BLPOP l 0; SLOWLOG LEN; SLOWLOG GET -1; SLOWLOG GET; SLOWLOG GET 2;"+
		"SLOWLOG GET 0; SLOWLOG GET x; SLOWLOG GET -2; SLOWLOG get 1 2; SLOWLOG LEN 1; SLOWLOG nope; SLOWLOG;"+
		"CONFIG RESETSTAT; SLOWLOG LEN; CONFIG SET slowlog-max-len 3; SLOWLOG GET; SLOWLOG RESET; SLOWLOG GET;"+
		"CONFIG SET slowlog-log-slower-than -1 slowlog-max-len 1; SLOWLOG GET; CONFIG SET slowlog-log-slower-than 9000000; SLOWLOG GET", ";") {
		commands = append(commands, words(line))
	}
	p.do(words("CONFIG SET slowlog-log-slower-than 0"))
	for _, command := range commands {
		got := frameOf(p.model.Do(p.clients[0], command), 2)
		want := p.redis.do(command)[0]
		if command[0] == "SLOWLOG" && untimed(got).String() != untimed(want).String() {
			t.Errorf("%q: %v, and in Redis %v", command, got, want)
		}
	}
}

// freedLazily runs some lines after a value is made under the name big, and compares what the second thread got.
func (p *pair) freedLazily(value []string, lines, context string) {
	p.t.Helper()
	p.do(words("FLUSHALL SYNC"), value, words("CONFIG RESETSTAT"))
	for line := range strings.SplitSeq(lines, ";") {
		if line == "wait" {
			p.pass(3 * time.Millisecond)
		} else {
			p.do(words(line))
		}
	}
	for p.fieldOf(p.redis.do(words("INFO memory"))[0].text, "lazyfree_pending_objects") > 0 {
		time.Sleep(time.Millisecond)
	}
	if got, want := p.info("lazyfreed_objects"); got != want {
		p.t.Errorf("%s, %s: %v values were freed lazily, and in Redis %v", lines, context, got, want)
	}
}

func collectionOf(command string, n int, format string) []string {
	all := []string{command, "big"}
	for i := range n {
		all = append(all, words(fmt.Sprintf(format, i))...)
	}
	return all
}

func TestEachSettingFreesLazilyWhatItDoesInRedis(t *testing.T) {
	p := newPair(t)
	p.do(expiryOff)
	for _, setting := range words("expire eviction user-del server-del user-flush") {
		p.do(words("CONFIG SET lazyfree-lazy-" + setting + " yes"))
		for _, lines := range []string{
			"DEL big", "UNLINK big", "DELEX big", "SET big 1", "SET big 1 PXAT 5", "SET x 1;RENAME x big", "RENAME big x",
			"SET x 1;COPY x big REPLACE", "RPUSH l 1;SORT l STORE big", "SINTERSTORE big none", "EXPIRE big -1",
			"PEXPIRE big 1;wait;EXISTS big", "PEXPIRE big 1;wait;UNLINK big", "PEXPIRE big 1;wait;DEL big",
			"FLUSHALL", "FLUSHDB SYNC", "MULTI;FLUSHALL;EXEC", "MULTI;FLUSHDB ASYNC;EXEC", "MULTI;FLUSHDB SYNC;EXEC",
			"CONFIG SET maxmemory-policy allkeys-random maxmemory 1;PING;CONFIG SET maxmemory 0",
		} {
			p.freedLazily(collectionOf("SADD", 200, "m%d"), lines, setting)
		}
		p.do(words("CONFIG SET lazyfree-lazy-" + setting + " no"))
	}
}

func TestUnlinkHandsOverTheValuesThatRedisDoes(t *testing.T) {
	p := newPair(t)
	long := strings.Repeat("x", 70)
	for _, value := range [][]string{
		collectionOf("SADD", 128, "m%d"), collectionOf("SADD", 129, "m%d"), collectionOf("SADD", 500, "%d"),
		collectionOf("SADD", 64, long+"%d"), collectionOf("SADD", 65, long+"%d"),
		collectionOf("HSET", 500, "%d v"), collectionOf("HSET", 600, "%d v"),
		collectionOf("ZADD", 128, "1 %d"), collectionOf("ZADD", 129, "1 %d"),
		collectionOf("RPUSH", 6000, long+"%d"), collectionOf("RPUSH", 8000, long+"%d"),
		{"SET", "big", strings.Repeat("x", 1<<20)},
	} {
		p.freedLazily(value, "UNLINK big", fmt.Sprint(value[0], " of ", len(value), " words"))
	}
}
