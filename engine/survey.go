package engine

import "iter"

// Survey describes the stored keys of a database, in no useful order: all of them or, of more than
// most, about that many from all over the table. It costs no more with a million keys than with most.
func (e *Engine) Survey(db, most int) []KeyInfo {
	keys := make([]KeyInfo, 0, min(e.dbs[db].keys.len, most))
	for k := range e.dbs[db].keys.survey(most) {
		keys = append(keys, e.describe(k))
	}
	return keys
}

// survey yields the keys of every so many buckets. A hash says nothing about a key's age or
// deadline, so they are a fair sample.
func (t *table) survey(most int) iter.Seq[*key] {
	return func(yield func(*key) bool) {
		stride := max((t.len+most-1)/max(most, 1), 1)
		for i := 0; i < len(t.buckets); i += stride {
			for k := t.buckets[i]; k != nil; k = k.next[t.chain] {
				if !yield(k) {
					return
				}
			}
		}
	}
}

// EvictionSurvey is the keys of all databases as the policy sees them now. Where the policy has no
// measure of its own, that is their idle time.
type EvictionSurvey struct {
	Among     int         // keys that the policy may take
	Evictable []Candidate // the keys that the policy may take, or a fair sample of them
	Spared    []Candidate // the other keys, or a fair sample of them
	Pool      []Candidate // the pool with the scores that it remembers, next victim first
}

// SurveyEviction looks at about most keys of each kind, however many there are.
func (e *Engine) SurveyEviction(most int) EvictionSurvey {
	policy := e.config.Policy
	all := e.countKeys()
	s := EvictionSurvey{Pool: e.poolCandidates()}
	if policy != NoEviction {
		s.Among = e.countEvictable()
	}
	s.Evictable = make([]Candidate, 0, min(s.Among, most))
	for i := range e.dbs {
		db := &e.dbs[i]
		if t := e.evictable(db); s.Among > 0 && t.len > 0 {
			for k := range t.survey(most * t.len / s.Among) {
				s.Evictable = append(s.Evictable, e.candidate(e.newPoolEntry(policy.Rule(), db, k)))
			}
		}
		if s.Among < all && db.keys.len > 0 {
			for k := range db.keys.survey(most * db.keys.len / all) {
				if policy == NoEviction || k.deadline == 0 {
					s.Spared = append(s.Spared, e.candidate(e.newPoolEntry(policy.Rule(), db, k)))
				}
			}
		}
	}
	return s
}
