package differential

import (
	"fmt"
	"io"
	"net"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
)

// Each of the listeners is sent about 20 MB, of which a real socket takes 1%.
var listeners = []struct {
	name, listens, class string
	feed                 func(*pair)
}{
	{"subscriber", "SUBSCRIBE news", "pubsub", func(p *pair) {
		p.repeat(40_000, func(int) []string { return []string{"PUBLISH", "news", strings.Repeat("m", 480)} })
	}},
	{"monitor", "MONITOR", "normal", func(p *pair) {
		p.repeat(150_000, func(i int) []string { return []string{"GET", fmt.Sprint("key:", i%60_000)} })
	}},
}

// newCache holds 30 MB of keys, and has room for 4 MB more.
func newCache(t *testing.T) *pair {
	p := newPair(t)
	p.fill("key:", 60_000, always(400))
	p.giveRoom(4 << 20)
	return p
}

func TestAStalledClientEvictsAsManyKeys(t *testing.T) {
	for _, listener := range listeners {
		t.Run(listener.name, func(t *testing.T) {
			p := newCache(t)
			p.stall(listener.listens)
			listener.feed(p)
			if evicted, _ := p.info("evicted_keys"); evicted < 10_000 {
				t.Errorf("only %.0f keys were evicted", evicted)
			}
			p.pass(1200 * time.Millisecond) // Redis adds the clients up about once a second.
			p.within(0.1, "evicted_keys")
			p.within(0.1, "mem_clients_normal")
		})
	}
}

func TestEachLimitClosesAStalledClientBeforeAKeyGoes(t *testing.T) {
	for _, listener := range listeners {
		for counter, setting := range map[string][]string{
			"client_output_buffer_limit_disconnections": {"client-output-buffer-limit", listener.class + " 2mb 0 0"},
			"evicted_clients": {"maxmemory-clients", "2mb"},
		} {
			t.Run(listener.name+"/"+setting[0], func(t *testing.T) {
				p := newCache(t)
				p.do(append(words("CONFIG SET"), setting...))
				p.stall(listener.listens)
				listener.feed(p)
				p.bothHave(counter, 1)
				p.bothHave("evicted_keys", 0)
			})
		}
	}
}

func TestOneLargeReplyClosesAClientThatReads(t *testing.T) {
	const ownLimit, allLimit = "client-output-buffer-limit", "maxmemory-clients"
	for _, c := range []struct {
		setting, value, command string
		closed                  float64
	}{
		{ownLimit, "normal 600kb 0 0", "GETRANGE big 0 400000", 0},
		{ownLimit, "normal 600kb 0 0", "GETRANGE big 0 700000", 1},
		{ownLimit, "normal 600kb 0 0", "GET big", 1},
		{ownLimit, "normal 1kb 0 0", "GETRANGE big 0 10000", 0},
		{ownLimit, "pubsub 600kb 0 0", "GET big", 0},
		{allLimit, "600kb", "GETRANGE big 0 -1", 1},
		{allLimit, "600kb", "GET big", 0},
		{allLimit, "64mb", "GETRANGE big 0 -1", 0},
	} {
		t.Run(c.setting+" "+c.value+"/"+c.command, func(t *testing.T) {
			p := newPair(t)
			p.do(words("SETRANGE big 20000000 x"), []string{"CONFIG", "SET", c.setting, c.value}, words("CONFIG RESETSTAT"))
			reader, err := net.Dial("unix", p.socket)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := fmt.Fprint(reader, c.command+"\r\nQUIT\r\n"); err != nil {
				t.Fatal(err)
			}
			_, _ = io.Copy(io.Discard, reader) // It ends with an error if Redis closes the connection.
			_ = reader.Close()
			p.model.Do(&engine.Client{Name: "reader"}, words(c.command))
			// Redis shrinks an idle client's buffer, so under 1kb the reply to INFO could close the test's own client.
			p.do([]string{"CONFIG", "SET", ownLimit, "normal 0 0 0"})
			counter := "client_output_buffer_limit_disconnections"
			if c.setting == allLimit {
				counter = "evicted_clients"
			}
			p.bothHave(counter, c.closed)
		})
	}
}

func TestClientKillGivesTheRoomBack(t *testing.T) {
	for _, listener := range listeners {
		t.Run(listener.name, func(t *testing.T) {
			p := newCache(t)
			p.stall(listener.listens)
			listener.feed(p)
			p.do(words("CLIENT KILL TYPE "+listener.class), words("CONFIG RESETSTAT"))
			p.fill("new:", 10_000, always(400))
			p.bothHave("evicted_keys", 0)
		})
	}
}

func TestTheSoftLimitWaitsItsSeconds(t *testing.T) {
	const closed = "client_output_buffer_limit_disconnections"
	p := newPair(t)
	p.do([]string{"CONFIG", "SET", "client-output-buffer-limit", "pubsub 0 1mb 4"})
	p.stall("SUBSCRIBE news")
	p.repeat(20, func(int) []string { return []string{"PUBLISH", "news", strings.Repeat("m", 100_000)} })
	p.pass(time.Second)
	p.bothHave(closed, 0)
	p.waitFor(closed, func(n float64) bool { return n == 1 })
}

func TestRepliesPileUpButALongStringIsNotCopied(t *testing.T) {
	for _, size := range []int{100, 16_000, 17_000, 500_000} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			p := newPair(t)
			p.do([]string{"SET", "k", strings.Repeat("v", size)})
			conn, client := p.stall("PING")
			gets := 20_000_000 / size
			if _, err := fmt.Fprint(conn.out, strings.Repeat("GET k\r\n", gets)); err != nil {
				t.Fatal(err)
			}
			for range gets {
				p.model.Do(client, words("GET k"))
			}
			p.waitFor("keyspace_hits", func(hits float64) bool { return hits == float64(gets) })
			got, want := p.ask("CLIENT LIST", "omem")
			p.compare(0.1, "omem", got, want)
			if got, want := p.info("used_memory"); (got > 10e6) != (want > 10e6) || (got > 10e6) != (size < 16<<10) {
				t.Errorf("used_memory is %.0f, and in Redis %.0f", got, want)
			}
		})
	}
}

// newPrimary has a replica whose connection the test holds, and 4 MB of room.
func newPrimary(t *testing.T) (*pair, *server) {
	p := newPair(t, "--repl-diskless-sync", "no")
	p.fill("key:", 60_000, always(400))
	replica := tapStream(t, p.socket)
	p.model.NewReplica(0)
	p.model.Replicate(func([]engine.Effect) {})
	p.giveRoom(4 << 20)
	return p, replica
}

func rewriteOneKey(int) []string { return []string{"SET", "one", strings.Repeat("v", 1000)} }

func TestTheBacklogEvictsAndAStalledReplicaDoesNot(t *testing.T) {
	p, _ := newPrimary(t)
	p.do(words("CONFIG SET repl-backlog-size 2mb"))
	p.model.StallReplica()
	p.repeat(20_000, rewriteOneKey)
	p.bothHave("evicted_keys", 0)
	for _, name := range words("mem_replication_backlog mem_clients_slaves mem_not_counted_for_evict mem_total_replication_buffers") {
		p.within(0.1, name)
	}

	p.do(words("CONFIG SET repl-backlog-size 16mb"), words("PING"))
	p.pass(time.Second) // Redis spreads a long eviction out.
	p.within(0.1, "evicted_keys")

	p.do([]string{"CONFIG", "SET", "client-output-buffer-limit", "replica 18mb 0 0"})
	p.waitFor("connected_slaves", func(n float64) bool { return n == 0 })
	p.waitFor("mem_total_replication_buffers", func(bytes float64) bool { return bytes < 17<<20 })
	p.within(0.1, "mem_replication_backlog")
}

func TestMonitorShowsWhatRedisShows(t *testing.T) {
	p := newPair(t)
	monitor := dial(t, p.socket)
	monitor.do(words("MONITOR"))
	var got []string
	p.model.Receive(func(push engine.Push) { got = append(got, push.Reply.Text) })
	p.model.Do(&engine.Client{Name: "monitor"}, words("MONITOR"))
	commands := [][]string{{"SET", "é\n\"\\", "\x00 '"}, {"EVAL", "redis.call('select', 3) return redis.call('get', 'a')", "0"}}
	for line := range strings.SplitSeq("get a; SET a b; INCR a; GET; NOPE; AUTH x; AUTH default y; HELLO 2 AUTH default z SETNAME n;"+
		"CONFIG GET hz; CLIENT ID; CLIENT LIST; CLIENT KILL ID 999; MULTI; SELECT 2; SET a 1; EXEC; MULTI; SET a 1; DISCARD;"+
		"MULTI; MONITOR; EXEC; EVALSHA abc 0; SAVE; LASTSAVE; SET gone 1 PXAT 1; MEMORY PURGE; RESET; ECHO end", ";") {
		commands = append(commands, words(line))
	}
	p.redis.do(commands...)
	for _, command := range commands {
		p.model.Do(p.clients[0], command)
	}
	var want []string
	for len(want) == 0 || !strings.HasSuffix(want[len(want)-1], `"end"`) {
		want = append(want, monitor.read().text)
	}
	stamp := regexp.MustCompile(`^\d{10}\.\d{6} (\[\d+ )(?:(lua)|\S+)\]`)
	for _, lines := range [][]string{got, want} {
		for i := range lines {
			lines[i] = stamp.ReplaceAllString(lines[i], "$1$2]")
		}
	}
	if !slices.Equal(got, want) {
		t.Error(firstDifference("line", got, want))
	}
}

func TestAMonitorIsRefusedWhatRedisRefusesIt(t *testing.T) {
	p := newPair(t)
	for _, command := range engine.Commands() {
		args := words(command.Example)
		if command.Name == "MONITOR" || !command.Accepts(len(args)) { // Some examples have quotes.
			continue
		}
		conn, client := p.stall("MONITOR")
		got, want := p.model.Do(client, args).Text, conn.do(args)[0].text
		if strings.Contains(got, "can't interact") != strings.Contains(want, "can't interact") {
			t.Errorf("%s: %q, and in Redis %q", command.Example, got, want)
		}
	}
}

func TestMemorySettingsAndClientKillAnswerAlike(t *testing.T) {
	p := newPair(t)
	same := func(args ...string) {
		if got, want := frameOf(p.model.Do(p.clients[0], args), 2), p.redis.do(args)[0]; got.String() != want.String() {
			t.Errorf("%q: %v, and in Redis %v", args, got, want)
		}
	}
	sizes := []string{"0", "1", "20kb", "1MB", "x", "-1", "", "1.5mb", "99999999999999999999"}
	for name, values := range map[string][]string{
		"client-output-buffer-limit": {
			"normal 1mb 2mb 3", "pubsub 1 2", "foo 1 2 3", "master 1 2 3", "replica 1x 2 3", "slave 1 2 -3", "",
			"PUBSUB 1 2 3 Replica 5 6 7", "pubsub 1 2 3x", "pubsub  1 2 3", "pubsub -1 2 3", "pubsub 1 2 +3", "pubsub 4 5 6 foo 1 2 3",
		},
		"maxmemory-clients":             append(words("10% 101% 0% 1.5% % -5%"), sizes[:len(sizes)-1]...),
		"repl-backlog-size":             sizes,
		"activedefrag":                  words("YES x 1 no"),
		"active-defrag-ignore-bytes":    sizes,
		"active-defrag-threshold-lower": words("-1 0 1000 1001 x"),
	} {
		same("CONFIG", "GET", name)
		for _, value := range values {
			same("CONFIG", "SET", name, value)
			same("CONFIG", "GET", name)
		}
	}
	for filters := range strings.SplitSeq("1.2.3.4:5; ID 999; ID x; ID 0; TYPE x; TYPE master; TYPE normal; ADDR a;"+
		"TYPE pubsub SKIPME x; a b c; a b; ID 999 TYPE", ";") {
		same(words("CLIENT KILL " + filters)...)
	}
}
