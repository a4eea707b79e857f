package traffic

import (
	"slices"
	"strings"

	"keyfall/engine"
)

const (
	maxMarks     = 64
	maxMarkBytes = 80

	// Keys died together if they are this many, half of all, and so many times more than usual.
	manyKeys, suddenly = 20, 8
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
	Did           MarkKind = iota // the learner ran Text
	DiedTogether                  // N keys
	Stampede                      // N queries were under way for the key Text
	EvictionBegan                 // after a time without any
	WritesRefused                 // with an error that starts with Text
)

func (r *Record) mark(m Mark) {
	if len(r.Marks) == maxMarks {
		// The last sudden thing matters more than an early one of a flood of commands.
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

// Note marks what the learner did. Of several things at one moment it keeps the last.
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
		m.N, m.Text = underWay, keyName(id)
	}
}

func (r *Record) noteRefusal(now int64, reply engine.Reply) {
	if now-r.watch.refusedAt > calmSeconds*1000 {
		code, _, _ := strings.Cut(reply.Text, " ")
		r.mark(Mark{At: now, Kind: WritesRefused, Text: code})
	}
	r.watch.refusedAt = now
}

// A watch has what the server showed in the last seconds.
type watch struct {
	deaths, evicted int64    // ever
	keys, died      [2]int64 // one second ago, and two

	markedAt, evictedAt, refusedAt, stampedeAt int64
}

func newWatch(server Server) watch {
	state, census := server.State(), server.Census()
	return watch{deaths: state.Stats.Expired + int64(census.Dead), evicted: state.Stats.Evicted}
}

// markServer marks what the server did in the second that ends now.
func (r *Record) markServer(state engine.State, census engine.Census) {
	w, during := &r.watch, state.Now-999
	deaths := state.Stats.Expired + int64(census.Dead)
	died := max(deaths-w.deaths, 0)
	// One deadline can show in two seconds: the cycle takes a key a millisecond before it counts as dead.
	both := died + w.died[0]
	sudden := both >= manyKeys && 2*both >= max(w.keys[0], w.keys[1]) && both > suddenly*w.died[1]
	switch m := r.lately(DiedTogether, during, 1000); {
	case m == nil && sudden && died > 0:
		r.mark(Mark{At: during, Kind: DiedTogether, N: int(both)})
		w.markedAt = during
	case m != nil && w.markedAt == during-1000 && died > w.died[1]*suddenly:
		m.At, m.N = during, m.N+int(died)
	}
	if state.Stats.Evicted > w.evicted {
		if state.Now-w.evictedAt > calmSeconds*1000 {
			r.mark(Mark{At: during, Kind: EvictionBegan})
		}
		w.evictedAt = state.Now
	}
	w.deaths, w.evicted = deaths, state.Stats.Evicted
	w.keys, w.died = [2]int64{int64(census.Keys), w.keys[0]}, [2]int64{died, w.died[0]}
}
