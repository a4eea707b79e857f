package lab

import (
	"strings"

	"keyfall/engine"
)

// A room is the size of a cache. keys is 0 unless all keys have one size.
type room struct{ keys, bytes int }

// A tally is what one cache made of the traffic after the warm-up.
type tally struct {
	Hits      int `json:"hits"`
	Misses    int `json:"misses"`
	Evictions int `json:"evictions"`
	Expired   int `json:"expired"`
	OOMErrors int `json:"oom_errors"`
	AtStart   int `json:"evictions_at_start,omitempty"` // of Evictions, those that made a snapshot fit
	OverLimit int `json:"over_limit,omitempty"`         // bytes of a snapshot that stay, though no write came to be refused
}

// stuck says that the cache ran out of keys that it may evict.
func (t tally) stuck() bool { return t.OOMErrors > 0 || t.OverLimit > 0 }

func (t *tally) count(hit bool) {
	if hit {
		t.Hits++
	} else {
		t.Misses++
	}
}

// A replay plays the application's part against a real engine.
type replay struct {
	*server
	*traffic
	tally
	filler
	policy engine.Policy
	room   room
	ttls   []string // by content
	ahead  [32][2]string
}

func newReplay(b *bench, t *traffic, policy engine.Policy, room room, settings ...string) *replay {
	settings = append([]string{"maxmemory-policy", policy.String(), "maxmemory", cell(room.bytes)}, settings...)
	r := &replay{server: b.server(t.steps[0].at, settings...), traffic: t, policy: policy, room: room}
	for _, c := range t.contents {
		r.ttls = append(r.ttls, cell(c.ttl))
	}
	return r
}

func (r *replay) run(b *bench) (tally, error) {
	start := r.countsFrom()
	for i, s := range r.steps {
		if err := b.progress.Step(i); err != nil {
			return tally{}, err
		}
		if i == len(r.warm) {
			r.makeRoom()
			r.AtStart = int(r.State().Stats.Evicted)
		}
		if i == start {
			r.do(0, "CONFIG", "RESETSTAT")
			r.tally = tally{}
		}
		if i%len(r.ahead) == 0 {
			r.readAhead(r.steps[i:])
		}
		r.advanceTo(s.at)
		if reply := r.take(i, s); reply.Type == engine.ErrorReply {
			if !strings.HasPrefix(reply.Text, "OOM") {
				return tally{}, refused(reply)
			}
			r.OOMErrors++
		}
	}
	r.do(0, "PING") // the last write is paid for by the command after it
	stats := r.State().Stats
	r.Evictions, r.Expired = int(stats.Evicted), int(stats.Expired)
	if r.warm != nil && r.OOMErrors == 0 {
		r.OverLimit = max(int(r.State().Used)-r.room.bytes, 0)
	}
	return r.tally, nil
}

// readAhead tells the engine which keys are coming, as a pipeline would.
func (r *replay) readAhead(steps []step) {
	var commands [len(r.ahead)][]string
	for i, s := range steps[:min(len(steps), len(commands))] {
		r.ahead[i][1] = r.keys[s.key].name
		commands[i] = r.ahead[i][:]
	}
	r.ReadAhead(&r.clients[r.keys[steps[0].key].db], commands[:])
}

// countsFrom is the first step after the warm-up, or 0 if there is none.
func (t *traffic) countsFrom() int {
	if t.warmup == 0 {
		return 0
	}
	return t.stepOfRead(t.warmup)
}

func (r *replay) take(i int, s step) engine.Reply {
	if i < len(r.warm) {
		return r.restore(s, r.warm[i])
	}
	k := r.keys[s.key]
	switch s.op {
	case remove:
		return r.do(k.db, "DEL", k.name)
	case retime:
		return r.retime(s)
	case change:
		return r.change(s)
	case readAbsent:
		r.count(false)
		return r.do(k.db, "DEL", k.name) // a refill may have outlived the log's deadline
	case read, readOnly:
		// An opaque value answers with an error, after the use is counted.
		hit := r.do(k.db, "GET", k.name).Type != engine.NilReply
		r.count(hit)
		if hit || s.op == readOnly {
			return engine.Reply{}
		}
	}
	if r.fullWithNoVictim() {
		return outOfMemory
	}
	return r.set(s)
}

func (r *replay) set(s step) engine.Reply {
	k, c := r.keys[s.key], r.contents[s.content]
	if c.opaque {
		return r.setOpaque(s.key, c)
	}
	if c.ttl == 0 {
		return r.do(k.db, "SET", k.name, r.value(c.length))
	}
	return r.do(k.db, "SET", k.name, r.value(c.length), "PX", r.ttls[s.content])
}

func (r *replay) retime(s step) engine.Reply {
	k, id := r.keys[s.key], s.content
	switch {
	case r.room.keys > 0: // the value changes with the TTL, to keep the key's size
		if reply := r.do(k.db, "EXISTS", k.name); reply.Int == 0 {
			return reply
		}
		return r.set(s)
	case r.contents[id].ttl == 0:
		return r.do(k.db, "PERSIST", k.name)
	}
	return r.do(k.db, "PEXPIRE", k.name, r.ttls[id])
}

// fullWithNoVictim says that the cache holds its number of keys and may evict none. Redis lets one more
// write through before it refuses, which would give such a policy a key more than the others.
func (r *replay) fullWithNoVictim() bool {
	evicts := r.policy != engine.NoEviction
	if r.room.keys == 0 || evicts && !r.policy.Volatile() {
		return false
	}
	if r.State().Keys > r.room.keys {
		r.do(0, "PING") // an eviction is owed
	}
	unseen := r.State().Keys
	if unseen < r.room.keys {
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
