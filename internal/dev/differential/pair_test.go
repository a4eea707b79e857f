package differential

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// A pair is Redis and the model, which get the same commands and whose figures are then compared.
type pair struct {
	t       *testing.T
	socket  string
	redis   *server
	model   *engine.Engine
	clients []*engine.Client // The first client sends the commands.
}

func newPair(t *testing.T, flags ...string) *pair {
	p := &pair{t: t, socket: testenv.Redis(t, flags...), model: engine.New(1, time.Now().UnixMilli())}
	p.redis = dial(t, p.socket)
	// A MONITOR line holds the address, so the name is as long as the socket's.
	p.clients = []*engine.Client{{Name: strings.Repeat("x", len("unix:"+p.socket)-len(":0"))}}
	p.model.ListClients(func() []*engine.Client { return p.clients })
	return p
}

func (p *pair) do(commands ...[]string) {
	p.t.Helper()
	for batch := range slices.Chunk(commands, 200) {
		for i, reply := range p.redis.do(batch...) {
			if got := p.model.Do(p.clients[0], batch[i]); reply.failed() || got.Err() != nil {
				p.t.Fatalf("%.60q: %v, and in Redis %v", batch[i], got, reply)
			}
		}
	}
}

func (p *pair) repeat(n int, command func(i int) []string) {
	p.t.Helper()
	commands := make([][]string, n)
	for i := range commands {
		commands[i] = command(i)
	}
	p.do(commands...)
}

func (p *pair) fill(prefix string, keys int, size func(i int) int) {
	text := strings.Repeat("v", 20_000)
	p.repeat(keys, func(i int) []string { return []string{"SET", prefix + strconv.Itoa(i), text[:size(i)]} })
}

func always(size int) func(int) int { return func(int) int { return size } }

// stall has a new client send a command, and read nothing after the reply.
func (p *pair) stall(line string) (*server, *engine.Client) {
	conn := dial(p.t, p.socket)
	conn.do(words(line))
	client := &engine.Client{Name: "worker"}
	p.clients = append(p.clients, client)
	p.model.Do(client, words(line))
	p.model.Stall(client)
	return conn, client
}

func (p *pair) fieldOf(info, name string) float64 {
	p.t.Helper()
	found := regexp.MustCompile(`\b`+name+`[:=]([\d.]+)`).FindAllStringSubmatch(info, -1)
	if found == nil {
		p.t.Fatalf("there is no %s in %s", name, info)
	}
	figure, _ := strconv.ParseFloat(found[len(found)-1][1], 64)
	return figure
}

// ask gives a field of INFO or CLIENT LIST, from the model and from Redis.
func (p *pair) ask(line, name string) (got, want float64) {
	p.t.Helper()
	return p.fieldOf(p.model.Do(p.clients[0], words(line)).Text, name), p.fieldOf(p.redis.do(words(line))[0].text, name)
}

func (p *pair) info(name string) (got, want float64) {
	p.t.Helper()
	return p.ask("INFO", name)
}

// giveRoom sets each maxmemory so many bytes above what that server uses.
func (p *pair) giveRoom(bytes int) {
	limit := func(used float64) []string {
		return words(fmt.Sprintf("CONFIG SET maxmemory %d maxmemory-policy allkeys-lru", int(used)+bytes))
	}
	got, want := p.info("used_memory")
	p.model.Do(p.clients[0], limit(got))
	p.redis.do(limit(want))
}

// pass lets the time pass on both. Redis reads the allocator's figures once a tick.
func (p *pair) pass(length time.Duration) {
	time.Sleep(length)
	p.model.Advance(length.Milliseconds())
}

// waitFor lets time pass until a field of INFO is as wanted on both.
func (p *pair) waitFor(name string, wanted func(float64) bool) {
	p.t.Helper()
	for start := time.Now(); ; p.pass(200 * time.Millisecond) {
		got, want := p.info(name)
		if wanted(got) && wanted(want) {
			return
		}
		if time.Since(start) > time.Minute {
			p.t.Fatalf("%s stays at %.0f, and in Redis at %.0f", name, got, want)
		}
	}
}

func (p *pair) within(share float64, name string) {
	p.t.Helper()
	got, want := p.info(name)
	p.compare(share, name, got, want)
}

func (p *pair) compare(share float64, name string, got, want float64) {
	p.t.Helper()
	p.t.Logf("%s: %.0f, and in Redis %.0f (%+.1f%%)", name, got, want, 100*(got-want)/max(want, 1))
	if math.Abs(got-want) > share*want {
		p.t.Errorf("%s is not within %.0f%%", name, 100*share)
	}
}

func (p *pair) bothHave(name string, figure float64) {
	p.t.Helper()
	if got, want := p.info(name); got != figure || want != figure {
		p.t.Errorf("%s is %.0f, and in Redis %.0f; want %.0f", name, got, want, figure)
	}
}
