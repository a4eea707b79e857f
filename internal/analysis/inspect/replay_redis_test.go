package inspect

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/analysis/trace/tracetest"
	"keyfall/internal/dev/testenv"
)

// A shop is an application on one real server. It has a cache, sessions, a job queue and a leak.
type shop struct {
	testenv.Client
	policy  string
	leakTTL time.Duration // 0 for none
	random  *rand.Rand
	pages   *rand.Zipf

	sessions, requests, jobs int
	hits, reads              int

	mu            sync.Mutex
	evicted       map[string]int // by the first word of the name
	round, fullAt int            // the present round, and that of the first eviction
}

// fillShop ages its keys, as on a server that has run for some time.
const fillShop = `
math.randomseed(1)
local function age(key, ttl, idle)
	redis.call('RESTORE', key, 1000 * ttl, redis.call('DUMP', key), 'REPLACE', 'IDLETIME', idle)
end
for i = 0, 5999 do redis.call('SET', 'page:' .. i, string.rep('p', 900)) age('page:' .. i, 600 + i % 300, math.random(1 + i / 50)) end
for i = 1, 4000 do redis.call('SET', 'sess:' .. i, string.rep('s', 300)) age('sess:' .. i, 1800, math.random(1 + (4000 - i) / 10)) end
for i = 1, 3000 do redis.call('SET', 'once:old' .. i, string.rep('o', 400)) age('once:old' .. i, 0, math.random(600)) end
for i = 1, 1500 do redis.call('HSET', 'job:' .. i, 'data', string.rep('j', 60)) redis.call('RPUSH', 'queue', i) end
return 1`

func openShop(t *testing.T, program, policy string, leakTTL time.Duration) *shop {
	socket, _ := testenv.Start(t, testenv.Program(t, program), "--maxmemory-policy", policy, "--notify-keyspace-events", "Ee")
	random := rand.New(rand.NewPCG(1, 1))
	s := &shop{
		Client: testenv.Connect(t, socket), policy: policy, leakTTL: leakTTL, random: random,
		pages: rand.NewZipf(random, 1.05, 50, 11_999), sessions: 4000, jobs: 1500, evicted: map[string]int{},
	}
	s.Lua(fillShop)
	events := s.Subscribe(t.Context(), "__keyevent@0__:evicted")
	t.Cleanup(func() { _ = events.Close() })
	go func() {
		for event := range events.Channel(redis.WithChannelSize(100_000)) {
			s.mu.Lock()
			if len(s.evicted) == 0 {
				s.fullAt = s.round
			}
			group, _, _ := strings.Cut(event.Payload, ":")
			s.evicted[group]++
			s.mu.Unlock()
		}
	}()
	return s
}

// serve takes a few requests. A missed page is stored again, and a missed session is not.
func (s *shop) serve(t *testing.T) {
	ctx := t.Context()
	reads, _ := s.Pipelined(ctx, func(p redis.Pipeliner) error {
		for range 12 {
			p.Get(ctx, fmt.Sprint("page:", s.pages.Uint64()))
		}
		for range 6 {
			p.Get(ctx, fmt.Sprint("sess:", s.sessions-int(s.random.ExpFloat64()*700)%4000))
		}
		return nil
	})
	_, _ = s.Pipelined(ctx, func(p redis.Pipeliner) error { // A full server may refuse these.
		for _, read := range reads {
			name := fmt.Sprint(read.Args()[1])
			s.reads++
			switch isPage := strings.HasPrefix(name, "page"); {
			case read.Err() == nil:
				s.hits++
				if !isPage {
					p.Expire(ctx, name, 30*time.Minute)
				}
			case isPage:
				p.Set(ctx, name, strings.Repeat("p", 900), 15*time.Minute)
			}
		}
		s.sessions++
		p.Set(ctx, fmt.Sprint("sess:", s.sessions), strings.Repeat("s", 300), 30*time.Minute)
		for range 6 {
			s.requests++
			p.Set(ctx, fmt.Sprint("once:", s.requests), strings.Repeat("o", 400), s.leakTTL)
		}
		s.jobs++
		p.HSet(ctx, fmt.Sprint("job:", s.jobs), "data", strings.Repeat("j", 60))
		p.RPush(ctx, "queue", s.jobs)
		p.LPop(ctx, "queue")
		p.Del(ctx, fmt.Sprint("job:", s.jobs-1500))
		return nil
	})
}

// serveAll gives each server the same requests at the same times.
func serveAll(t *testing.T, rounds int, shops []*shop) {
	const pause = 20 * time.Millisecond
	start := time.Now()
	for round := range rounds {
		time.Sleep(time.Until(start.Add(time.Duration(round) * pause)))
		for _, s := range shops {
			s.mu.Lock()
			s.round = round
			s.mu.Unlock()
			s.serve(t)
		}
	}
}

// The log comes from a server with no limit. Beside it run the same requests on servers that have a limit,
// and on two that also have the TTL of the what-if.
func TestTheReplayAndTheOutlookAreThoseOfRealServers(t *testing.T) {
	for _, program := range []string{"", "redis-server-7.2.11"} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			compareWithRealServers(t, program)
		})
	}
}

func compareWithRealServers(t *testing.T, program string) {
	const rounds, room = 1300, 3 << 20
	const shortTTL = 18 * time.Second
	shops := []*shop{
		openShop(t, program, "allkeys-lru", 0),
		openShop(t, program, "allkeys-lru", 0),
		openShop(t, program, "volatile-lru", 0),
		openShop(t, program, "volatile-ttl", 0),
		openShop(t, program, "allkeys-random", 0),
		openShop(t, program, "volatile-lru", time.Hour),
		openShop(t, program, "allkeys-lru", shortTTL),
	}
	free := shops[0]
	serveAll(t, 50, shops)
	// LRU counts whole seconds, so each run starts at the same place in one.
	time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
	var dump string
	for _, s := range shops { // A command takes memory when it is first used, so all servers get the same ones.
		s.Send("SET spare 1")
		s.Lua(giveTTL, "spare", "1")
		dump = cmp.Or(dump, tracetest.Dump(t, s.Client))
	}
	limit := tracetest.Info(free.Client, "used_memory") + room
	for _, s := range shops[1:] {
		s.giveLimitAndTTL(limit)
	}
	log := tracetest.Monitored(t, free.Client, func() { serveAll(t, rounds, shops) })
	time.Sleep(200 * time.Millisecond) // The last events are on their way.
	quarter := strings.Join(strings.SplitAfter(log, "\n")[:strings.Count(log, "\n")/4], "")
	for _, s := range shops[1:] {
		line := fmt.Sprint("--maxmemory ", limit, " --policy ", s.policy)
		if s.leakTTL > 0 {
			line += fmt.Sprint(" --ttl once:*=", s.leakTTL.Seconds(), "s")
		}
		t.Log(line)
		s.expectReplay(t, ofTexts(t, line, dump, log).Replays[0])
		if s.leakTTL != shortTTL { // With that TTL, a slower machine fills the server in another round.
			s.expectFilling(t, ofTexts(t, line, dump, quarter), strings.Count(quarter, `"lpop"`))
		}
	}
}

const giveTTL = "for _, k in ipairs(redis.call('KEYS', ARGV[1])) do redis.call('PEXPIRE', k, ARGV[2]) end return 1"

func (s *shop) giveLimitAndTTL(limit int64) {
	s.Send(fmt.Sprint("CONFIG SET maxmemory ", limit))
	s.hits, s.reads = 0, 0
	if s.leakTTL > 0 {
		s.Lua(giveTTL, "once:*", fmt.Sprint(s.leakTTL.Milliseconds()))
	}
}

// expectFilling counts the real time in rounds of the log's own pace, since a busy machine does not keep one pace.
func (s *shop) expectFilling(t *testing.T, r *Report, roundsInLog int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	want := r.logTime * int64(s.fullAt) / int64(roundsInLog)
	got := r.Replays[0]
	t.Logf("  full in %d ms, on Redis %d", *got.FullIn, want)
	if got.Evictions > 0 || math.Abs(float64(*got.FullIn)/float64(want)-1) > 0.2 {
		t.Fail()
	}
}

func (s *shop) expectReplay(t *testing.T, got Replay) {
	s.mu.Lock()
	defer s.mu.Unlock()
	hitRatio := float64(s.hits) / float64(s.reads)
	t.Logf("  hit ratio %.3f, on Redis %.3f", got.HitRatio, hitRatio)
	if math.Abs(got.HitRatio-hitRatio) > 0.02 {
		t.Fail()
	}
	evicted, keys := map[string]int{}, map[string]int{}
	for _, g := range got.Groups {
		group, _, _ := strings.Cut(string(g.Pattern), ":")
		evicted[group] += g.Evicted
		keys[group] += g.Keys
	}
	for _, group := range []string{"page", "sess", "once", "job"} {
		share, realShare := float64(evicted[group])/float64(keys[group]), float64(s.evicted[group])/float64(keys[group])
		t.Logf("  %s loses %.3f, on Redis %.3f", group, share, realShare)
		if math.Abs(share-realShare) > 0.05 {
			t.Fail()
		}
	}
}

// ofTexts reports on files with these contents.
func ofTexts(t testing.TB, line string, contents ...string) *Report {
	t.Helper()
	var files []File
	for _, content := range contents {
		files = append(files, fileOf([]byte(content)))
	}
	r, err := OfFiles(files, flags(line), testEnv)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
