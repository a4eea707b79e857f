// Package sim is the simulated world: a server, its clients and their background jobs, all on one
// clock. All that happens to a World is a Step, so a History of the steps can undo and save it.
//
// It has no lock or file. Only the backstop reads the real time, and a step that it stops is not recorded.
package sim

import (
	"math/rand/v2"
	"slices"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/glob"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/sim/story"
	"keyfall/internal/sim/traffic"
)

// The key panel lists a few of the keys that have just gone, for a while.
const (
	maxGone  = 8
	goneTime = 60_000
)

// World is all the state that replaying the steps gives back. Its fields are for looking at.
type World struct {
	Engine  *engine.Engine
	Book    *story.Book
	Cycle   *engine.Cycle // the latest
	Reaping *engine.Cycle // the latest that deleted anything
	Latest  Latest
	Traffic *traffic.App // nil until it is first started
	Replica *Replica     // nil unless there is one
	Dump    *dump.Dump   // the dump that it started from, or nil
	// Unattended says that nobody is at the prompt.
	Unattended bool
	// Deliver, if it is set, may take a push that is for a real client.
	Deliver func(engine.Push) (taken bool)

	seed    uint64
	dice    rand.PCG // for :repeat, so that it does not disturb the engine's draws
	clients map[string]*client
	present *client
	sender  *client // of the command that is running
	jobs    []Job
	lastJob int
	link    link
	gone    []goneKey
	sent    sentLog
	pushes  Pushes // of the present step

	listener   func(engine.Event)
	watch      backstop.Watch
	work       int64 // that the engine does not count, in units of about one simple command
	cycleWork  int64 // of letting time pass, which is more for each slice that it came in
	unmodelled int   // refusals so far
}

// Latest is what a world remembers of the last commands, for a lesson to ask about. Background
// jobs leave it alone.
type Latest struct {
	Words  []string
	Reply  engine.Reply
	Cursor string // that SCAN returned
	Sorted engine.Sorted
	Lost   int // keys that failovers have lost or put back, since the world began
}

type goneKey struct {
	event engine.Event // a Removed, left as it came since few are ever shown
	// noticed is the end of the skip that it went in, so that a long skip does not hide it.
	noticed   int64
	ofTraffic bool
}

// New returns a world with no keys.
func New(origin Reset) *World {
	w := new(World)
	origin.run(w, work.Meter{})
	return w
}

// Run takes a step. listener, which may be nil, hears its events once the Book has them.
func (w *World) Run(step Step, meter work.Meter, listener func(engine.Event)) Outcome {
	return w.runWatched(step, meter, backstop.Watch{Context: meter.Context}, listener)
}

// runWatched is Run, with the watch that may stop the step's Lua scripts.
func (w *World) runWatched(step Step, meter work.Meter, watch backstop.Watch, listener func(engine.Event)) Outcome {
	w.listener, w.pushes = listener, Pushes{}
	w.watch = watch
	done := step.run(w, meter)
	w.feedReplica()
	done.ScriptStopped = w.watch.Cause
	w.watch = backstop.Watch{}
	w.listener, done.Background.Pushes, w.pushes = nil, w.pushes, Pushes{}
	for i := range w.gone {
		if w.gone[i].noticed < 0 {
			w.gone[i].noticed = w.Engine.Now()
		}
	}
	return done
}

// continues reports how far a step has come, and says whether the step may go on. It may not once
// the backstop has stopped one of its Lua scripts.
func (w *World) continues(meter work.Meter, done, total int64) bool {
	return meter.Continue(done, total) && w.watch.Cause == backstop.None
}

func (w *World) connect() {
	w.Engine.Listen(w.hear)
	w.Engine.Receive(w.receive)
	w.Engine.ListClients(w.connections)
	w.Engine.Supervise(w.watch.Check)
}

func (w *World) hear(event engine.Event) {
	w.Book.Record(event)
	if w.sender != nil {
		w.sender.habits.Hear(event)
	}
	switch e := event.(type) {
	case engine.Removed:
		w.work++
		if len(w.gone) == maxGone {
			w.forgetGone()
		}
		w.gone = append(w.gone, goneKey{event, -1, traffic.UsesKey(e.Key)})
	case engine.Sorted:
		w.Latest.Sorted = e
	case engine.FailedOver:
		w.Latest.Lost += e.Lost + e.Reverted
	case engine.Flushed:
		w.gone = nil
	case engine.NotModelled:
		w.unmodelled++
	case engine.Cycle:
		w.Cycle = &e
		if e.TotalDeleted > 0 {
			w.Reaping = &e
		}
	}
	if w.listener != nil {
		w.listener(event)
	}
}

// forgetGone drops the oldest, and a key of the traffic before one of the learner's.
func (w *World) forgetGone() {
	at := 0
	if w.Traffic != nil {
		at = max(slices.IndexFunc(w.gone, func(g goneKey) bool { return g.ofTraffic }), 0)
	}
	w.gone = slices.Delete(w.gone, at, at+1)
}

// Clone returns a copy that would behave exactly as w does.
func (w *World) Clone() *World {
	twin := *w
	twin.Engine, twin.Book, twin.gone = w.Engine.Clone(), w.Book.Clone(), slices.Clone(w.gone)
	twin.Deliver, twin.pushes = nil, Pushes{}
	twin.connect()
	if w.Replica != nil {
		twin.Replica = w.Replica.clone()
		twin.connectReplica()
	}
	twin.clients = make(map[string]*client, len(w.clients))
	for name, c := range w.clients {
		twin.clients[name] = c.clone()
	}
	twin.present = twin.clients[w.Present()]
	twin.jobs = slices.Clone(w.jobs)
	for i, job := range w.jobs {
		twin.jobs[i].connection = job.connection.clone()
	}
	if w.Traffic != nil {
		twin.Traffic, twin.link = w.Traffic.Clone(), link{connection: w.link.connection.clone(), skew: w.link.skew}
	}
	return &twin
}

// stepsPerUnit is about how many steps of Lua take as long as one simple command.
const stepsPerUnit = 10

// Work is about how many simple commands take as long as all that led to the world, but for
// the mere passing of time.
func (w *World) Work() int64 { return w.work + w.Engine.Work().InSteps()/stepsPerUnit }

// cloneCost is about how much work Clone is.
func (w *World) cloneCost() int64 {
	const bytesPerKey = 64
	state := w.Engine.State()
	cost := (state.Used-state.Overhead)/bytesPerKey + 2*int64(w.Book.Len()+len(w.clients))
	if w.Replica != nil {
		return 2 * cost
	}
	return cost
}

// Fresh says whether no key has been stored since the start, and nothing is under way.
func (w *World) Fresh() bool {
	return w.Book.Len() == 0 && w.Engine.State().Keys == 0 && len(w.jobs) == 0 && w.Traffic == nil && len(w.clients) == 1 && !w.present.InTransaction() &&
		!w.present.Subscribed() && w.Engine.Waiting() == 0 && w.Replica == nil && w.Engine.State().Overhead == 0
}

// JustGone lists the keys of the selected database that went lately, the latest first. The empty
// pattern lets all through.
func (w *World) JustGone(pattern string) []engine.Removed {
	var gone []engine.Removed
	for _, g := range slices.Backward(w.gone) {
		e, _ := g.event.(engine.Removed)
		_, back := w.Engine.Inspect(e.DB, e.Key)
		listed := slices.ContainsFunc(gone, func(later engine.Removed) bool { return later.Key == e.Key })
		recent := w.Engine.Now()-g.noticed <= goneTime
		if e.DB == w.DB() && recent && !back && !listed && e.Cause != engine.Renamed &&
			(pattern == "" || glob.Match(pattern, e.Key)) {
			gone = append(gone, e)
		}
	}
	return gone
}
