// Package replay plays an application's traffic against a real engine, under one policy and one limit.
// The lab, inspect and :load all get their figures from here.
//
// Start at replay.go. sized.go stores the values that no command can write, and ledger.go counts the keys
// of a real server, by group.
package replay

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"keyfall/engine"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
)

// A Size is how much a cache may hold. Keys is 0 unless all keys are equally large. Bytes is 0 for no limit.
type Size struct{ Keys, Bytes int }

// A Setup is the server that traffic is played on.
type Setup struct {
	Seed     uint64
	Settings []string // names and values by turns. The Policy and the Size override them
	Policy   engine.Policy
	Size     Size
	Keep     snapshot.Patterns
}

// A Replay plays the application's part against a real engine.
type Replay struct {
	*trace.Server
	*trace.Traffic
	trace.Filler
	setup   Setup
	outcome Outcome
	ledger  *ledger       // nil unless the traffic is sorted into groups
	ttls    []string      // the TTL of each content, written out when it is first needed
	ahead   [32][2]string // the commands that readAhead shows the engine
}

// New returns a Replay that has not begun. The traffic has at least one step.
func New(t *trace.Traffic, setup Setup) *Replay {
	own := []string{"maxmemory-policy", setup.Policy.String(), "maxmemory", strconv.Itoa(setup.Size.Bytes)}
	r := &Replay{
		Server:  trace.NewServer(setup.Seed, t.Steps[0].At, slices.Concat(setup.Settings, own)...),
		Traffic: t,
		setup:   setup,
		ttls:    make([]string, len(t.Contents)),
	}
	if t.Groups != nil {
		r.ledger = &ledger{held: make([]trace.Holding, len(t.Keys)), tables: tablesOf(t.Footprint.Buckets)}
	}
	r.restart()
	r.FollowRemovals(r.removed)
	return r
}

// RunAll does n runs of so many steps in all, and so many at a time. Each has an engine of its own, so the order
// in which they finish changes nothing.
func RunAll(meter work.Meter, n, steps, atOnce int, run func(i int, progress *work.Counter) error) error {
	progress := meter.Count(int64(steps))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := 0; i < n && !meter.Cancelled(); i++ {
		group.Go(func() error { return run(i, progress) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return meter.Err()
}

// Run plays all the steps.
func (r *Replay) Run(progress *work.Counter) (Outcome, error) {
	start := r.CountsFrom()
	for i, s := range r.Steps {
		if err := progress.Step(i); err != nil {
			return Outcome{}, err
		}
		if i == start && start > 0 {
			r.makeRoom() // The warm-up pays for its own last write.
			r.restart()
		}
		if i%len(r.ahead) == 0 {
			r.readAhead(r.Steps[i:])
		}
		r.AdvanceTo(s.At)
		if reply := r.take(i, s); reply.Type == engine.ErrorReply {
			if !strings.HasPrefix(reply.Text, "OOM") {
				return Outcome{}, trace.Refused(reply)
			}
			r.noteFirst(&r.outcome.FullIn)
			r.noteFirst(&r.outcome.OOMIn)
			r.count(s.Key, func(c *Counts, weight int) { c.OOMErrors += weight })
		}
		if i+1 == len(r.Warm) {
			r.makeRoom()
			r.outcome.AtStart = r.outcome.Evictions
		}
	}
	// The last write is paid for by the command after it.
	if !r.makeRoom() && r.Warm != nil && r.outcome.OOMErrors == 0 {
		r.outcome.OverLimit = int(r.State().Used) - r.setup.Size.Bytes
	}
	r.outcome.KeptAtRisk = r.outcome.Evictions > 0 && r.mayEvictKept()
	return r.outcome, nil
}

// readAhead tells the engine which keys are coming, as a pipeline would.
func (r *Replay) readAhead(steps []trace.Step) {
	var commands [len(r.ahead)][]string
	for i, s := range steps[:min(len(steps), len(commands))] {
		r.ahead[i][1] = r.Keys[s.Key].Name
		commands[i] = r.ahead[i][:]
	}
	r.ReadAhead(&r.Clients[r.Keys[steps[0].Key].DB], commands[:])
}

// take does step i as the application would.
func (r *Replay) take(i int, s trace.Step) engine.Reply {
	if i < len(r.Warm) {
		return r.restore(s, r.Warm[i])
	}
	k := r.Keys[s.Key]
	switch s.Op {
	case trace.Remove:
		return r.Send(k.DB, "DEL", k.Name)
	case trace.Touch:
		return r.Send(k.DB, "TOUCH", k.Name)
	case trace.Retime:
		return r.retime(s)
	case trace.Change:
		return r.change(s)
	case trace.ReadAbsent:
		r.countRead(s.Key, false)
		return r.Send(k.DB, "DEL", k.Name) // A refill may have outlived the log's deadline.
	case trace.Read, trace.ReadOnly:
		// An opaque value answers with an error, after the use is counted.
		hit := r.Send(k.DB, "GET", k.Name).Type != engine.NilReply
		r.countRead(s.Key, hit)
		if hit || s.Op == trace.ReadOnly {
			return engine.Reply{}
		}
	}
	if r.fullWithNoVictim() {
		return outOfMemory
	}
	return r.set(s)
}

func (r *Replay) countRead(id int32, hit bool) {
	r.count(id, func(c *Counts, weight int) { c.Read(hit, weight) })
}

func (r *Replay) ttl(content int32) string {
	if r.ttls[content] == "" {
		r.ttls[content] = strconv.FormatInt(r.Contents[content].TTL, 10)
	}
	return r.ttls[content]
}

func (r *Replay) set(s trace.Step) engine.Reply {
	k := r.Keys[s.Key]
	c := r.Contents[s.Content]
	if c.Opaque {
		return r.setOpaque(s.Key, c)
	}
	if c.TTL == 0 {
		return r.Send(k.DB, "SET", k.Name, r.Value(c.Length))
	}
	return r.Send(k.DB, "SET", k.Name, r.Value(c.Length), "PX", r.ttl(s.Content))
}

func (r *Replay) retime(s trace.Step) engine.Reply {
	k, id := r.Keys[s.Key], s.Content
	if r.ledger != nil {
		defer r.enterDeadline(s.Key)
	}
	switch {
	case r.setup.Size.Keys > 0: // The value changes with the TTL, to keep the key's size.
		if reply := r.Send(k.DB, "EXISTS", k.Name); reply.Int == 0 {
			return reply
		}
		return r.set(s)
	case r.Contents[id].TTL == 0:
		return r.Send(k.DB, "PERSIST", k.Name)
	}
	return r.Send(k.DB, "PEXPIRE", k.Name, r.ttl(id))
}

// fullWithNoVictim says that the cache holds its number of keys and may evict none. Redis lets one more
// write through before it refuses, which would give such a policy a key more than the others.
func (r *Replay) fullWithNoVictim() bool {
	evicts := r.setup.Policy != engine.NoEviction
	if r.setup.Size.Keys == 0 || evicts && !r.setup.Policy.Volatile() {
		return false
	}
	if r.State().Keys > r.setup.Size.Keys {
		r.Send(0, "PING") // An eviction is owed.
	}
	unseen := r.State().Keys
	if unseen < r.setup.Size.Keys {
		return false
	}
	for db := 0; evicts && unseen > 0; db++ {
		census := r.Census(db)
		unseen -= census.Keys
		if census.WithTTL > 0 {
			return false
		}
	}
	return true
}
