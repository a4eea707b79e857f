package keylist

import (
	"iter"

	"keyfall/engine"
)

// MaxSorted is about the most keys that are sorted for one look. An index by use would slow every
// command down, so of more keys a fair sample is sorted.
const MaxSorted = 2000

// A Window is some rows of a list of keys.
type Window struct {
	Rows   []engine.KeyInfo
	Listed int // the rows of the whole list
	Among  int // the keys that the list is a sample of; 0 if it has them all
}

// Look returns so many rows of a database from offset on. The filter may be nil.
func Look(e *engine.Engine, db int, f *Filter, order Order, offset, rows int) Window {
	state := e.State()
	total := e.Census(db).Keys
	order = order.In(state)
	byDeadline := order == ByTTL || order == ByPolicy && state.Config.Policy.Rule() == engine.ByDeadline
	var keys []engine.KeyInfo
	switch {
	case f != nil && (byDeadline || rows == 0):
		keys, total = f.List(e, db, offset, rows)
		return Window{Rows: keys, Listed: total}
	case f != nil:
		keys, total = f.survey(e, db)
	case rows == 0:
		return Window{Listed: total}
	case byDeadline:
		return Window{Rows: take(e.Keys(db, offset), 0, rows), Listed: total}
	case order == ByName:
		return Window{Rows: take(e.KeysWithPrefix(db, ""), offset, rows), Listed: total}
	default:
		keys = e.Survey(db, MaxSorted)
	}
	order.Sort(keys, state)
	return WindowOf(keys, total, offset, rows)
}

// WindowOf cuts rows from sorted keys, which are all of total or a sample of them.
func WindowOf(keys []engine.KeyInfo, total, offset, rows int) Window {
	w := Window{Rows: keys[min(offset, len(keys)):min(offset+rows, len(keys))], Listed: len(keys)}
	if len(keys) < total {
		w.Among = total
	}
	return w
}

// take collects so many rows, after skipping some.
func take(all iter.Seq[engine.KeyInfo], skip, rows int) (keys []engine.KeyInfo) {
	for key := range all {
		skip--
		if skip < 0 {
			keys = append(keys, key)
		}
		if len(keys) == rows {
			break
		}
	}
	return keys
}

// survey is the keys that fit or, of too many, an evenly spaced sample.
func (f *Filter) survey(e *engine.Engine, db int) (keys []engine.KeyInfo, total int) {
	_, total = f.List(e, db, 0, 0)
	for i := 0; i < total; i += (total + MaxSorted - 1) / MaxSorted {
		key, _ := e.Inspect(db, f.names[i])
		keys = append(keys, key)
	}
	return keys, total
}
