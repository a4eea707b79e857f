package differential

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

var loadCounters = regexp.MustCompile(`\b(rdb_last_load_keys_\w+|expired_keys|aof_enabled|maxmemory_policy):\S+`)

// Redis is killed, not shut down, so it stores nothing on its way out.
func TestARestartBringsBackTheSameKeys(t *testing.T) {
	for _, appendOnly := range words("no yes") {
		t.Run("appendonly "+appendOnly, func(t *testing.T) {
			t.Parallel()
			socket, restart := testenv.RestartableRedis(t, "--appendonly", appendOnly, "--appendfsync", "no")
			c := campaignOn(t, connect(t, socket))
			g := newGenerator(t)
			compared := 0
			c.redis.begin = func(t *trial) {
				if appendOnly == "yes" {
					t.redis.do(words("BGREWRITEAOF"))
					for strings.Contains(t.redis.do(words("INFO persistence"))[0].text, "aof_rewrite_in_progress:1") {
						time.Sleep(10 * time.Millisecond)
					}
				}
				t.engine.Do(new(engine.Client), words("CONFIG SET appendonly "+appendOnly))
				t.engine.Do(new(engine.Client), words("CONFIG REWRITE"))
			}
			c.redis.end = func(trial *trial) {
				const dying = "SELECT 0;SET dead 1 PX 1;INCR count;PEXPIRE count 20;INCR count;SET stays 1 EX 500"
				for _, step := range scenarioOf(dying).steps {
					trial.run(step)
				}
				time.Sleep(30 * time.Millisecond)
				trial.run(step{{"SAVE"}, words("SET late 1")})
				if trial.over() {
					return
				}
				now := func() int64 { return time.Now().UnixMilli() }
				from := now()
				trial.engine.Crash()
				restart()
				fresh := connect(t, socket)
				c.redis.in = fresh.in
				c.redis.out = fresh.out
				c.redis.subscriber = fresh.subscriber
				trial.engine.Advance(now() - trial.engine.Now())
				trial.engine.Restart()
				trial.client = engine.Client{}
				trial.protocol = 2
				time.Sleep(500 * time.Millisecond) // The periodic cycle runs meanwhile.
				trial.engine.Advance(now() - trial.engine.Now())
				got := trial.engine.Do(&trial.client, words("INFO")).Text
				want := c.redis.do(words("INFO"))[0].text
				trial.unsure = slices.ContainsFunc(trial.deadlines, func(at int64) bool { return from <= at && at <= now() })
				if trial.unsure {
					return
				}
				trial.difference = firstDifference("counter", loadCounters.FindAllString(got, -1), loadCounters.FindAllString(want, -1))
				trial.run(append(step{words("DBSIZE"), words("EXISTS dead count late stays")}, trial.keyspaceReads()...))
				compared++
			}
			for compared < 3 && c.scenarios < 30 {
				c.run(g.scenario(scenarioSteps / 2))
			}
			if compared < 3 {
				t.Errorf("only %d restarts were compared", compared)
			}
		})
	}
}
