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
