package traffic

import (
	"slices"
	"strings"

	"keyfall/engine"
)

const (
	maxMarks     = 64
	maxMarkBytes = 80

	// Keys died together if they are manyKeys or more, half of all, and suddenFactor times the usual.
	manyKeys     = 20
	suddenFactor = 8
	// So many queries under way for one key are a stampede.
	manyQueries = 20
	// Eviction is news again after so many seconds without any.
	calmSeconds = 30
)

// A Mark is something that explains a turn in the figures.
type Mark struct {
	At   int64
	Kind MarkKind
	N    int
	Text string
}

// MarkKind says what happened.
type MarkKind int

// The kinds of mark.
const (
	Did           MarkKind = iota // The learner ran Text.
	DiedTogether                  // N keys died together.
	Stampede                      // N queries were under way for the key Text.
	EvictionBegan                 // Keys were evicted after a time without any eviction.
	WritesRefused                 // Redis refused a write, with an error that starts with Text.
)

func (r *Record) mark(m Mark) {
	if len(r.Marks) == maxMarks {
		// A mark of the same kind makes way, so that a flood of commands pushes no sudden event out.
		at := slices.IndexFunc(r.Marks, func(old Mark) bool { return old.Kind == m.Kind })
		r.Marks = slices.Delete(r.Marks, max(at, 0), max(at, 0)+1)
	}
	r.Marks = append(r.Marks, m)
}

// lately returns the mark of a kind from the last so many milliseconds, or nil.
func (r *Record) lately(kind MarkKind, now, ms int64) *Mark {
	for i, m := range slices.Backward(r.Marks) {
		if m.Kind == kind && now-m.At <= ms {
			return &r.Marks[i]
		}
	}
	return nil
}

// Note marks what the learner did. Of several things at one moment, only the last is kept.
func (a *App) Note(now int64, did string) {
	did = strings.Clone(did[:min(len(did), maxMarkBytes)])
	if m := a.record.lately(Did, now, 0); m != nil {
		m.Text = did
	} else {
		a.record.mark(Mark{At: now, Kind: Did, Text: did})
	}
}

func (r *Record) noteQueries(now int64, id, underWay int) {
	if underWay < manyQueries {
		return
	}
	if now-r.watch.stampedeAt > 1000 {
		r.mark(Mark{At: now, Kind: Stampede})
	}
	r.watch.stampedeAt = now
	if m := r.lately(Stampede, now, now-r.Start); m != nil && underWay > m.N {
		m.N = underWay
		m.Text = keyName(id)
	}
}

func (r *Record) noteRefusal(now int64, reply engine.Reply) {
	if now-r.watch.refusedAt > calmSeconds*1000 {
		code, _, _ := strings.Cut(reply.Text, " ")
		r.mark(Mark{At: now, Kind: WritesRefused, Text: code})
	}
	r.watch.refusedAt = now
}

// A watch holds what the server showed in the last seconds, from which the marks are made.
type watch struct {
	deaths, evicted int64    // the totals since the server started
	keys, died      [2]int64 // the counts of one second ago, and of two seconds ago

	markedAt, evictedAt, refusedAt, stampedeAt int64
}

func newWatch(server Server) watch {
	state := server.State()
	census := server.Census()
	return watch{deaths: state.Stats.Expired + int64(census.Dead), evicted: state.Stats.Evicted}
}

// markServer marks what the server did in the second that ends now.
func (r *Record) markServer(state engine.State, census engine.Census) {
	w := &r.watch
	during := state.Now - 999
	deaths := state.Stats.Expired + int64(census.Dead)
	died := max(deaths-w.deaths, 0)
	// One deadline can show in two seconds: the cycle takes a key a millisecond before it counts as dead.
	both := died + w.died[0]
	sudden := both >= manyKeys && 2*both >= max(w.keys[0], w.keys[1]) && both > suddenFactor*w.died[1]
	switch m := r.lately(DiedTogether, during, 1000); {
	case m == nil && sudden && died > 0:
		r.mark(Mark{At: during, Kind: DiedTogether, N: int(both)})
		w.markedAt = during
	case m != nil && w.markedAt == during-1000 && died > w.died[1]*suddenFactor:
		m.At = during
		m.N += int(died)
	}
	if state.Stats.Evicted > w.evicted {
		if state.Now-w.evictedAt > calmSeconds*1000 {
			r.mark(Mark{At: during, Kind: EvictionBegan})
		}
		w.evictedAt = state.Now
	}
	w.deaths = deaths
	w.evicted = state.Stats.Evicted
	w.keys = [2]int64{int64(census.Keys), w.keys[0]}
	w.died = [2]int64{died, w.died[0]}
}
