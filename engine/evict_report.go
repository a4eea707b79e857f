package engine

import (
	"math"
	"slices"
)

// exactLimit is the most keys for which a report names the perfect victim, which takes a pass
// over all of them.
const exactLimit = 200

// Eviction tells how one victim was chosen.
type Eviction struct {
	Policy  Policy
	Samples int         // maxmemory-samples
	Excess  int64       // bytes over the limit beforehand
	Among   int         // keys that the policy was allowed to take
	Before  []string    // the first words of the command that needed the room
	FromDB  int         // the database that the command ran in
	Sample  []Candidate // empty under the random policies
	Pool    []Candidate // the pool once the sample was offered, next victim first
	Place   int         // the victim's index in Pool; the entries above it named keys that are gone
	Ties    int         // other keys in the pool that the LRU clock cannot tell from the victim
	Stale   bool        // The victim was used after it entered the pool.
	Pooled  int         // different keys in Pool that could still go, the victim among them
	Outdone bool        // By the scores that they have now, another pooled key is a better victim.
	Exact   *Candidate  // the victim of a full search; nil if by chance or among too many keys
	Perfect bool        // Exact is set, and the victim was as good.
	NotData MemoryShare // what took the most room from the keys
}

// Candidate is a key as the policy saw it.
type Candidate struct {
	DB   int
	Key  string
	Rule Rule // an older policy's rule, if the entry dates from before a change
	// Measure is in the rule's terms when the key was sampled: idle time, counter or deadline.
	Measure int64
	Earlier bool // The key was sampled for an earlier eviction.
	Misread bool // Measure is false, as in KeyInfo
}

// beginEviction returns nil when nobody listens, and the other functions here then do nothing.
func (e *Engine) beginEviction() *Eviction {
	if e.listener == nil {
		return nil
	}
	return &Eviction{
		Policy:  e.config.Policy,
		Samples: e.config.Samples,
		Excess:  e.used - int64(e.config.MaxMemory),
		Among:   e.countEvictable(),
		Before:  e.call.headline(),
		FromDB:  e.call.db.number,
		NotData: e.LargestShare(),
	}
}

func (e *Engine) countEvictable() int {
	keys := 0
	for i := range e.dbs {
		keys += e.evictable(&e.dbs[i]).len
	}
	return keys
}

func (e *Engine) candidate(entry poolEntry) Candidate {
	measure := entry.score
	switch entry.rule {
	case ByCounter:
		measure = lfuMax - entry.score
	case ByDeadline:
		measure = math.MaxInt64 - entry.score
	}
	return Candidate{
		DB:      int(entry.db),
		Key:     entry.name,
		Rule:    entry.rule,
		Measure: measure,
		Earlier: entry.round != e.eviction.round,
		Misread: entry.misread,
	}
}

func (e *Engine) reportSample(report *Eviction, entry poolEntry) {
	if report == nil || len(report.Sample) == maxSamples {
		return
	}
	if report.Sample == nil {
		report.Sample = make([]Candidate, 0, len(e.eviction.sample))
	}
	report.Sample = append(report.Sample, e.candidate(entry))
}

func (e *Engine) reportPool(report *Eviction) {
	if report != nil {
		report.Pool = e.poolCandidates()
	}
}

func (e *Engine) poolCandidates() []Candidate {
	pool := &e.eviction.pool
	candidates := make([]Candidate, 0, pool.len)
	for _, entry := range slices.Backward(pool.entries[:pool.len]) {
		candidates = append(candidates, e.candidate(entry))
	}
	return candidates
}

// lastUse is the last moment at which k did something that the rule would have credited.
func (e *Engine) lastUse(rule Rule, k *key) int64 {
	if rule == ByChange {
		return int64(k.stamp)
	}
	return k.usedAt
}

func (e *Engine) reportChoice(report *Eviction, best poolEntry, victim *key) {
	if report == nil {
		return
	}
	pool := &e.eviction.pool
	report.Place = len(report.Pool) - pool.len - 1
	report.Stale = best.rule != ByDeadline &&
		(best.usedAt != e.lastUse(best.rule, victim) || best.counter != victim.counter)
	e.reportPooledKeys(report, victim)
	if best.rule != ByIdleTime && best.rule != ByChange || victim.counted {
		return
	}
	tied := make([]*key, 0, poolSize)
	for _, entry := range pool.entries[:pool.len] {
		if entry.score != best.score {
			continue
		}
		k := e.evictable(&e.dbs[entry.db]).find(entry.name, entry.hash)
		if k != nil && k != victim && k.stamp == victim.stamp && !slices.Contains(tied, k) {
			tied = append(tied, k)
		}
	}
	report.Ties = len(tied)
}

// reportPooledKeys looks at the keys behind the entries. A key can have several, and an entry can
// outlive its key.
func (e *Engine) reportPooledKeys(report *Eviction, victim *key) {
	pool := &e.eviction.pool
	rule := e.config.Policy.Rule()
	keys := append(make([]*key, 0, poolSize), victim)
	for _, entry := range pool.entries[:pool.len] {
		k := e.evictable(&e.dbs[entry.db]).find(entry.name, entry.hash)
		if k != nil && !slices.Contains(keys, k) {
			keys = append(keys, k)
			report.Outdone = report.Outdone || e.score(rule, k) > e.score(rule, victim)
		}
	}
	report.Pooled = len(keys)
}

// compareWithExact does the full search that Redis avoids, to show what sampling cost.
func (e *Engine) compareWithExact(report *Eviction, victim *key) {
	rule := e.config.Policy.Rule()
	if report == nil || rule == ByChance || report.Among > exactLimit {
		return
	}
	var best poolEntry
	found := false
	for i := range e.dbs {
		for k := range e.evictable(&e.dbs[i]).all() {
			score := e.score(rule, k)
			if !found || score > best.score || score == best.score && k == victim {
				best = e.newPoolEntry(rule, &e.dbs[i], k)
				found = true
			}
		}
	}
	exact := e.candidate(best)
	report.Exact = &exact
	report.Perfect = best.score == e.score(rule, victim)
}
