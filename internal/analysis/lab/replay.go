package lab

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/analysis/trace"
)

// A cacheSize is how much a cache may hold. keys is 0 unless all keys are equally large.
type cacheSize struct{ keys, bytes int }

// counts are what one cache made of the traffic after the warm-up.
type counts struct {
	Hits      int `json:"hits"`
	Misses    int `json:"misses"`
	Evictions int `json:"evictions"`
	Expired   int `json:"expired"`
	OOMErrors int `json:"oom_errors"`
	AtStart   int `json:"evictions_at_start,omitempty"` // the Evictions that made a snapshot fit
	OverLimit int `json:"over_limit,omitempty"`         // bytes of a snapshot that stay, though no write came to be refused
}

// stuck says that the cache ran out of keys that it may evict.
func (t counts) stuck() bool { return t.OOMErrors > 0 || t.OverLimit > 0 }

func (t *counts) count(hit bool) {
	if hit {
		t.Hits++
	} else {
		t.Misses++
	}
}

// A replay plays the application's part against a real engine.
type replay struct {
	*trace.Server
	*trace.Traffic
	counts
	trace.Filler
	policy engine.Policy
	size   cacheSize
	ttls   []string      // the TTL of each content, written out once
	ahead  [32][2]string // the commands that readAhead shows the engine
}

func newReplay(b *bench, t *trace.Traffic, policy engine.Policy, size cacheSize, settings ...string) *replay {
	settings = append([]string{"maxmemory-policy", policy.String(), "maxmemory", cell(size.bytes)}, settings...)
	r := &replay{Server: b.server(t.Steps[0].At, settings...), Traffic: t, policy: policy, size: size}
	for _, c := range t.Contents {
		r.ttls = append(r.ttls, cell(c.TTL))
	}
	return r
}

func (r *replay) run(b *bench) (counts, error) {
	start := r.CountsFrom()
	for i, s := range r.Steps {
		if err := b.progress.Step(i); err != nil {
			return counts{}, err
		}
		if i == len(r.Warm) {
			r.makeRoom()
			r.AtStart = int(r.State().Stats.Evicted)
		}
		if i == start {
			r.Send(0, "CONFIG", "RESETSTAT")
			r.counts = counts{}
		}
		if i%len(r.ahead) == 0 {
			r.readAhead(r.Steps[i:])
		}
		r.AdvanceTo(s.At)
		if reply := r.take(i, s); reply.Type == engine.ErrorReply {
			if !strings.HasPrefix(reply.Text, "OOM") {
				return counts{}, trace.Refused(reply)
			}
			r.OOMErrors++
		}
	}
	r.Send(0, "PING") // The last write is paid for by the command after it.
	stats := r.State().Stats
	r.Evictions = int(stats.Evicted)
	r.Expired = int(stats.Expired)
	if r.Warm != nil && r.OOMErrors == 0 {
		r.OverLimit = max(int(r.State().Used)-r.size.bytes, 0)
	}
	return r.counts, nil
}

// readAhead tells the engine which keys are coming, as a pipeline would.
func (r *replay) readAhead(steps []trace.Step) {
	var commands [len(r.ahead)][]string
	for i, s := range steps[:min(len(steps), len(commands))] {
		r.ahead[i][1] = r.Keys[s.Key].Name
		commands[i] = r.ahead[i][:]
	}
	r.ReadAhead(&r.Clients[r.Keys[steps[0].Key].DB], commands[:])
}

// take does step i as the application would.
func (r *replay) take(i int, s trace.Step) engine.Reply {
	if i < len(r.Warm) {
		return r.restore(s, r.Warm[i])
	}
	k := r.Keys[s.Key]
	switch s.Op {
	case trace.Remove:
		return r.Send(k.DB, "DEL", k.Name)
	case trace.Retime:
		return r.retime(s)
	case trace.Change:
		return r.change(s)
	case trace.ReadAbsent:
		r.count(false)
		return r.Send(k.DB, "DEL", k.Name) // A refill may have outlived the log's deadline.
	case trace.Read, trace.ReadOnly:
		// An opaque value answers with an error, after the use is counted.
		hit := r.Send(k.DB, "GET", k.Name).Type != engine.NilReply
		r.count(hit)
		if hit || s.Op == trace.ReadOnly {
			return engine.Reply{}
		}
	}
	if r.fullWithNoVictim() {
		return outOfMemory
	}
	return r.set(s)
}

func (r *replay) set(s trace.Step) engine.Reply {
	k := r.Keys[s.Key]
	c := r.Contents[s.Content]
	if c.Opaque {
		return r.setOpaque(s.Key, c)
	}
	if c.TTL == 0 {
		return r.Send(k.DB, "SET", k.Name, r.Value(c.Length))
	}
	return r.Send(k.DB, "SET", k.Name, r.Value(c.Length), "PX", r.ttls[s.Content])
}

func (r *replay) retime(s trace.Step) engine.Reply {
	k, id := r.Keys[s.Key], s.Content
	switch {
	case r.size.keys > 0: // The value changes with the TTL, to keep the key's size.
		if reply := r.Send(k.DB, "EXISTS", k.Name); reply.Int == 0 {
			return reply
		}
		return r.set(s)
	case r.Contents[id].TTL == 0:
		return r.Send(k.DB, "PERSIST", k.Name)
	}
	return r.Send(k.DB, "PEXPIRE", k.Name, r.ttls[id])
}

// fullWithNoVictim says that the cache holds its number of keys and may evict none. Redis lets one more
// write through before it refuses, which would give such a policy a key more than the others.
func (r *replay) fullWithNoVictim() bool {
	evicts := r.policy != engine.NoEviction
	if r.size.keys == 0 || evicts && !r.policy.Volatile() {
		return false
	}
	if r.State().Keys > r.size.keys {
		r.Send(0, "PING") // An eviction is owed.
	}
	unseen := r.State().Keys
	if unseen < r.size.keys {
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
