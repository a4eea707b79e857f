package traffic

import (
	"slices"

	"keyfall/engine"
)

// RecentSeconds is how far back each second is kept on its own. Before that, neighbours are joined,
// so that a record stays small however long the traffic runs.
const RecentSeconds = 600

// Figures are what happened in a stretch of time.
type Figures struct {
	Requests, Hits int64
	Stale          int64 // the hits that got an old value
	Queries        int64
	Refused        int64 // the queries past the database's limit
	Failed         int64 // the requests that were refused, or gave up waiting for a lock

	// The rest are the highest in any one second.
	PeakQueries, PeakRefused int64
	Waiting                  int         // the requests that waited at one moment
	LongestWait              engine.Cost // for Redis's thread, by the model of its costs
	Memory                   int64
	Limit                    int // the database's limit at the time, or 0
}

// Misses is the requests that the cache did not answer at once.
func (f Figures) Misses() int64 { return f.Requests - f.Hits }

// HitRatio is 0 if there was no request.
func (f Figures) HitRatio() float64 { return float64(f.Hits) / float64(max(f.Requests, 1)) }

func (f Figures) plus(g Figures) Figures {
	return Figures{
		Requests:    f.Requests + g.Requests,
		Hits:        f.Hits + g.Hits,
		Stale:       f.Stale + g.Stale,
		Queries:     f.Queries + g.Queries,
		Refused:     f.Refused + g.Refused,
		Failed:      f.Failed + g.Failed,
		PeakQueries: max(f.PeakQueries, g.PeakQueries),
		PeakRefused: max(f.PeakRefused, g.PeakRefused),
		Waiting:     max(f.Waiting, g.Waiting),
		LongestWait: max(f.LongestWait, g.LongestWait),
		Memory:      max(f.Memory, g.Memory),
		Limit:       max(f.Limit, g.Limit),
	}
}

// Record is the figures of a run, second by second. Second 0 is the first after the start.
type Record struct {
	Start int64
	Marks []Mark // the latest marks, in the order in which they were made
	// The lowest settings of the run, so that raising a setting does not flatten the chart of its past.
	LeastRate   int
	LeastDBTime int64

	closed int64     // how many seconds have ended
	open   Figures   // the second that is under way
	recent []Figures // a second each, up to the open second
	whole  []Figures // the whole run, in stretches of equal length
	width  int64     // the seconds in each stretch of whole
	watch  watch
}

func newRecord(server Server, now int64) Record {
	return Record{
		Start:       now,
		LeastRate:   maxRate,
		LeastDBTime: maxDBTime,
		width:       1,
		watch:       newWatch(server),
	}
}

func (r *Record) noteSettings(s Settings) {
	r.LeastRate = min(r.LeastRate, s.Rate)
	r.LeastDBTime = min(r.LeastDBTime, s.DBTime)
}

// Record returns a copy of the figures so far.
func (a *App) Record() Record { return a.record.clone() }

// Waiting is how many requests wait now, for the database or for a lock.
func (a *App) Waiting() int { return a.waiting }

func (r Record) clone() Record {
	r.Marks = slices.Clone(r.Marks)
	r.recent = slices.Clone(r.recent)
	r.whole = slices.Clone(r.whole)
	return r
}

// Seconds is how many seconds have passed in full.
func (r *Record) Seconds() int64 { return r.closed }

func (r *Record) endOfSecond() int64 { return r.Start + (r.closed+1)*1000 }

func (r *Record) observe(state engine.State) { r.open.Memory = state.Used }

func (r *Record) soFar() Figures {
	f := r.open
	f.PeakQueries = f.Queries
	f.PeakRefused = f.Refused
	return f
}

// closeSecond files the open second. When whole is full, its stretches are joined in pairs.
func (r *Record) closeSecond(server Server, waiting int) {
	state := server.State()
	r.observe(state)
	r.markServer(state, server.Census())
	second := r.soFar()
	if len(r.recent) == 2*RecentSeconds {
		r.recent = slices.Delete(r.recent, 0, RecentSeconds)
	}
	r.recent = append(r.recent, second)

	if r.closed == RecentSeconds*r.width {
		for i := range RecentSeconds / 2 {
			r.whole[i] = r.whole[2*i].plus(r.whole[2*i+1])
		}
		r.whole = r.whole[:RecentSeconds/2]
		r.width *= 2
	}
	if r.closed%r.width == 0 {
		r.whole = append(r.whole, Figures{})
	}
	r.whole[len(r.whole)-1] = r.whole[len(r.whole)-1].plus(second)
	r.closed++
	r.open = Figures{Waiting: waiting, Memory: state.Used}
}

// Total is the figures since the start.
func (r *Record) Total() Figures { return r.Between(0, r.closed+1) }

// Between joins the seconds in the range [from, to). A second that is no longer among the recent
// seconds brings its neighbours with it.
func (r *Record) Between(from, to int64) (sum Figures) {
	if to > r.closed {
		sum, to = r.soFar(), r.closed
	}
	from = max(from, 0)
	if from >= to {
		return sum
	}
	parts := r.whole[from/r.width : (to-1)/r.width+1]
	if first := r.closed - int64(len(r.recent)); from >= first {
		parts = r.recent[from-first : to-first]
	}
	for _, part := range parts {
		sum = sum.plus(part)
	}
	return sum
}

// A Moment is the figures at some time, for Since.
type Moment struct {
	second int64
	total  Figures
}

// Moment returns the figures at present.
func (a *App) Moment() Moment { return Moment{a.record.closed, a.record.Total()} }

// Since is what has happened after a moment, and how many seconds have ended.
func (a *App) Since(then Moment) (f Figures, seconds int64) {
	now := a.record.Total()
	was := then.total
	f = a.record.Between(then.second, a.record.closed+1) // Only the peaks of these figures are kept.
	f.Requests = now.Requests - was.Requests
	f.Hits = now.Hits - was.Hits
	f.Stale = now.Stale - was.Stale
	f.Queries = now.Queries - was.Queries
	f.Refused = now.Refused - was.Refused
	f.Failed = now.Failed - was.Failed
	return f, a.record.closed - then.second
}
