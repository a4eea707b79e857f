package engine

const poolSize = 16

// The pool keeps the best candidates from earlier samples, so that each eviction chooses from
// more keys than it looked at. Its entries are in order of score, the best victim last.
type pool struct {
	entries [poolSize]poolEntry
	len     int
}

// A poolEntry is a name and the score that it had when it was sampled. The score is never
// refreshed, so a key that has been used since can still be evicted.
type poolEntry struct {
	name  string
	hash  uint32
	db    uint8
	score int64

	// The rest is only for telling what happened.
	counter uint8
	misread bool
	rule    Rule
	round   int64
	usedAt  int64
}

func (e *Engine) newPoolEntry(rule Rule, db *database, k *key) poolEntry {
	return poolEntry{
		name:    k.name,
		hash:    k.hash,
		db:      uint8(db.number),
		score:   e.score(rule, k),
		counter: k.counter,
		misread: k.misread(rule),
		rule:    rule,
		round:   e.eviction.round,
		usedAt:  e.lastUse(rule, k),
	}
}

// offer lets an entry in if there is room, or if it beats the worst one. It goes behind those
// with the same score. Nothing stops one key from being in the pool twice.
func (p *pool) offer(entry poolEntry) {
	at := 0
	for at < p.len && p.entries[at].score < entry.score {
		at++
	}
	switch {
	case p.len < poolSize:
		copy(p.entries[at+1:], p.entries[at:p.len])
		p.entries[at] = entry
		p.len++
	case at > 0:
		copy(p.entries[:], p.entries[1:at])
		p.entries[at-1] = entry
	}
}

func (p *pool) takeBest() poolEntry {
	p.len--
	best := p.entries[p.len]
	p.entries[p.len] = poolEntry{}
	return best
}
