// Package keylist lists keys for the key panel: those that fit a pattern, in an order.
//
// Look returns a Window, the few rows that are on the screen. A Filter keeps track of the names that
// fit, and an Order says which come first. A Search goes once through all the names, for a command.
// Nothing here changes a key. Start at window.go.
package keylist

import (
	"maps"
	"slices"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/glob"
)

// maxCost is how much matching one List may do, by glob.Cost, so that the screen stays alive.
const maxCost = 1 << 27

// A Filter remembers whether each name fits, so that none is matched twice. It must Hear the
// events of the engine that it lists. Another engine or database may be given at any time.
type Filter struct {
	pattern string
	fits    map[string]bool

	engine *engine.Engine
	db     int
	names  []string // the names that fit, in the engine's order
	stale  bool     // The names may lack a key, or be out of order.
	shrunk bool     // The names may include a key that has gone.
}

// New returns a Filter for a pattern of KEYS.
func New(pattern string) *Filter { return &Filter{pattern: pattern, fits: map[string]bool{}} }

// Hear notes whether an event has put the list out of date.
func (f *Filter) Hear(event engine.Event) {
	switch e := event.(type) {
	case engine.Created:
		f.stale = f.stale || f.concerns(e.Subject)
	case engine.Replaced:
		f.stale = f.stale || f.concerns(e.Subject)
	case engine.TTLChanged:
		f.stale = f.stale || f.concerns(e.Subject)
	case engine.Removed:
		f.shrunk = f.shrunk || f.concerns(e.Subject)
	case engine.Flushed:
		f.stale = true
	}
}

func (f *Filter) concerns(key engine.Subject) bool {
	fits, known := f.fits[key.Key]
	return key.DB == f.db && (fits || !known)
}

// Prepare matches all the stored names, however long that takes. It asks the meter before each
// new name, and says whether it reached the end.
func (f *Filter) Prepare(e *engine.Engine, db int, meter work.Meter) bool {
	total := int64(e.Census(db).Keys)
	f.rebuild(e, db, func(at int, _ string) bool { return meter.Continue(int64(at), total) })
	return !f.stale
}

// List returns some rows of the keys that fit, and how many fit in all. If the new names are too
// much work for one call, it lists what it has so far and goes on at the next.
func (f *Filter) List(e *engine.Engine, db, offset, rows int) (keys []engine.KeyInfo, total int) {
	if f.stale || e != f.engine || db != f.db {
		spent := 0
		f.rebuild(e, db, func(_ int, name string) bool {
			affordable := spent < maxCost
			spent += glob.Cost(f.pattern, name)
			return affordable
		})
	} else if f.shrunk {
		f.names = slices.DeleteFunc(f.names, f.gone)
		f.shrunk = false
	}
	for _, name := range f.names[min(offset, len(f.names)):min(offset+rows, len(f.names))] {
		info, _ := e.Inspect(db, name)
		keys = append(keys, info)
	}
	return keys, len(f.names)
}

// rebuild walks the keys, up to the first new name that it may not match.
func (f *Filter) rebuild(e *engine.Engine, db int, mayMatch func(at int, name string) bool) {
	f.engine = e
	f.db = db
	f.names = f.names[:0]
	f.stale = false
	f.shrunk = false
	f.forgetOldNames()
	at := 0
	for key := range e.Keys(db, 0) {
		fits, known := f.fits[key.Name]
		if !known {
			if !mayMatch(at, key.Name) {
				f.stale = true
				return
			}
			fits = glob.Match(f.pattern, key.Name)
			f.fits[key.Name] = fits
		}
		if fits {
			f.names = append(f.names, key.Name)
		}
		at++
	}
}

// forgetOldNames bounds the memory, once most of the names are those of keys that have gone.
func (f *Filter) forgetOldNames() {
	const spare = 1000
	if len(f.fits) > 2*f.engine.State().Keys+spare {
		maps.DeleteFunc(f.fits, func(name string, _ bool) bool { return f.gone(name) })
	}
}

func (f *Filter) gone(name string) bool {
	_, stored := f.engine.Inspect(f.db, name)
	return !stored
}
