// Package traffic is an application that keeps a cache in front of its database. The App sends real
// commands to a Server, on that server's clock, as its Settings say. A Record counts what comes of
// the requests, second by second.
//
// Start at request.go, which is the code that such an application has.
package traffic

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bloom/v3"

	"keyfall/engine"
	"keyfall/internal/sim/workload"
)

// Client is the name of the application's connection.
const Client = "traffic"

// Server is the application's connection to Redis.
type Server interface {
	// Do runs a command, and may not keep the slice.
	Do(words []string) engine.Reply
	// State and Census are for the chart. The application decides nothing by them.
	State() engine.State
	Census() engine.Census
	// Wait is how long a request that arrives now would wait for Redis's thread. It too is only for the chart.
	Wait() engine.Cost
}

// App is the application. An App does nothing until Run is called at the time that Next gives.
type App struct {
	Settings
	Running bool

	record    Record
	seed      uint64
	generator rand.PCG
	requests  workload.Workload
	filter    *bloom.BloomFilter // Clones share the filter, which never changes once it is built.
	filler    string             // the value that every key gets

	rateFrom int64 // when the rate was last set
	sent     int64 // the requests since rateFrom
	pending  pendingHeap
	numbered int64       // how many requests have ever been pending
	querying map[int]int // queries under way, by id
	waiting  int         // how many requests wait for the database or for a lock

	server Server // set only during a call of Run, Set or Stop
	now    int64
	words  []string // room for a command, so that sending one allocates nothing
}

// Start returns an application that begins now.
func Start(server Server, now int64, seed uint64, change Change) *App {
	a := &App{
		Running:   true,
		seed:      seed,
		generator: *rand.NewPCG(seed, math.MaxUint64),
		querying:  map[int]int{},
	}
	a.record = newRecord(server, now)
	settings, _ := change.Apply(Defaults)
	a.adopt(server, now, settings, change.Preload)
	return a
}

// Set changes the settings. Queries that are under way end as they would have.
func (a *App) Set(server Server, now int64, change Change) {
	settings, _ := change.Apply(a.Settings)
	a.Note(now, strings.Join(change.Words(), " "))
	a.adopt(server, now, settings, change.Preload)
}

func (a *App) adopt(server Server, now int64, s Settings, preload bool) {
	was := a.Settings
	a.Settings = s
	a.server = server
	a.now = now
	if s.Workload != was.Workload || s.Keys != was.Keys {
		a.requests = workload.New(s.Workload, s.Keys, a.seed)
	}
	if s.Filter != was.Filter || s.Keys != was.Keys {
		a.filter = newFilter(s.Keys, s.Filter)
	}
	if s.Rate != was.Rate {
		a.rateFrom = now
		a.sent = 0
	}
	a.filler = strings.Repeat("x", s.ValueSize)
	for id := 1; preload && id <= s.Keys; id++ {
		a.store(id)
	}
	a.record.observe(server.State())
	a.record.noteSettings(s)
	a.server = nil
}

// Stop ends the application, drops the requests that wait, and gives up their locks.
func (a *App) Stop(server Server) {
	a.server = server
	for _, p := range a.pending {
		a.unlock(p.request)
	}
	a.Running = false
	a.pending = nil
	a.waiting = 0
	a.querying = nil
	a.server = nil
}

// Clone returns a copy that would behave exactly as a does.
func (a *App) Clone() *App {
	twin := *a
	twin.record = a.record.clone()
	twin.pending = slices.Clone(a.pending)
	twin.querying = maps.Clone(a.querying)
	twin.words = nil
	return &twin
}

// Next is the first moment at which there is something to do.
func (a *App) Next() int64 {
	if !a.Running {
		return math.MaxInt64
	}
	next := min(a.nextRequest(), a.record.endOfSecond())
	if len(a.pending) > 0 {
		next = min(next, a.pending[0].at)
	}
	return next
}

// nextRequest spreads the requests evenly, so that each second has exactly the rate.
func (a *App) nextRequest() int64 {
	rate := int64(a.Rate)
	return a.rateFrom + ((a.sent+1)*1000+rate-1)/rate
}

// RequestsUntil is how many new requests will come up to a moment.
func (a *App) RequestsUntil(at int64) int64 {
	if !a.Running {
		return 0
	}
	return (at-a.rateFrom)*int64(a.Rate)/1000 - a.sent
}

// Run does what is due now: first what earlier requests waited for, and then the new requests.
func (a *App) Run(server Server, now int64) (requests int) {
	if !a.Running {
		return 0
	}
	a.server = server
	a.now = now
	for len(a.pending) > 0 && a.pending[0].at <= now {
		a.resume(a.pending.take())
	}
	for ; a.nextRequest() <= now; a.sent++ {
		a.handle(a.nextID())
		requests++
	}
	if requests > 0 {
		a.record.open.LongestWait = max(a.record.open.LongestWait, server.Wait())
	}
	if now >= a.record.endOfSecond() {
		a.record.closeSecond(server, a.waiting)
	}
	a.server = nil
	return requests
}

// nextID is the row that the next request wants. The database has no row with a negative id.
func (a *App) nextID() int {
	if random := rand.New(&a.generator); a.Missing > 0 && random.Float64() < a.Missing {
		return -1 - random.IntN(a.Keys)
	}
	return 1 + a.requests.Next()
}

func (a *App) do(words ...string) engine.Reply {
	a.words = append(a.words[:0], words...)
	reply := a.server.Do(a.words)
	if reply.Type == engine.ErrorReply {
		a.record.noteRefusal(a.now, reply)
	}
	return reply
}
