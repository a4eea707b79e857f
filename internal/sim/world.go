// Package sim is the simulated world: a server, its clients and their background jobs, all on one
// clock. All that happens to a World is a Step, such as a Command or a Skip. A world repeats
// exactly, so a History of the steps is enough to undo a line and to write a saved script.
//
// The package has no lock or file. Only the backstop reads the real time, and a step that the
// backstop stops is not recorded.
//
// Start at step.go and world.go, and then read history.go.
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
	"keyfall/internal/sim/thread"
	"keyfall/internal/sim/traffic"
)

// The key panel lists a few of the keys that have just gone, for a while.
const (
	maxGone  = 8
	goneTime = 60_000
)

// World is all the state that replaying the steps gives back. Other packages may read its fields,
// but change a World only by running a Step.
type World struct {
	Engine  *engine.Engine // the server, or the primary if there is a replica
	Book    *story.Book    // the story of each key, for :why
	Cycle   *engine.Cycle  // the latest periodic cycle
	Reaping *engine.Cycle  // the latest periodic cycle that deleted anything
	Latest  Latest
	Thread  thread.Record // what has lately held Redis's thread
	Traffic *traffic.App  // nil until the traffic is first started
	Replica *Replica      // nil unless there is a replica
	Dump    *dump.Dump    // the dump that the world started from, or nil

	// Unattended says that nobody is at the prompt.
	Unattended bool
	// Port, if it is set, leads to the real clients.
	Port Port
	// MemoryInPlay says that the learner has asked for a part of memory that is not keys.
	MemoryInPlay bool
	// Kills counts the times that the machine has killed the server.
	Kills int

	seed      uint64
	generator rand.PCG // :repeat draws from here, so as not to disturb the engine's draws.

	clients       map[string]*client
	present       *client       // the client that typed commands run as
	sender        *client       // the client whose command is running
	senderClosed  bool          // The server has closed the sender.
	blockSender   thread.Sender // who has sent the command that is running
	jobs          []Job
	lastJob       int // the number of the latest job
	trafficServer trafficServer

	gone   []goneKey
	sent   sentLog
	pushes Pushes // the pushes of the step that is running

	unreadBytes int  // the memory of all that is kept for stalled clients
	killed      bool // The server was killed just now, and waits to be started.
	recentKills int  // the kills since the latest :machine, :restart or :failover

	listener func(engine.Event)
	watch    backstop.Watch

	work       int64 // the work that the engine does not count, in units of about one simple command
	cycleWork  int64 // the work of letting time pass, which grows with each slice of that time
	unmodelled int   // how many commands have been refused as not modelled
}

// A Port reaches the clients that are real connections. Each method passes over any other client.
type Port interface {
	Deliver(push engine.Push) (taken bool)
	HangUp(client string) (wasReal bool)
	HangUpAll()
}

// Latest is what a world remembers of the last commands, for a lesson to ask about. Background jobs
// do not change these fields.
type Latest struct {
	Words  []string
	Reply  engine.Reply
	Cursor string // the cursor that SCAN returned
	Sorted engine.Sorted
	Lost   int // keys that failovers have lost or put back, since the world began
}

// A goneKey is a key that has lately left memory.
type goneKey struct {
	event engine.Event // an engine.Removed, not yet unwrapped since few are ever shown
	// noticed is the end of the step in which the key went, so that a long skip does not hide the
	// key. Until that step ends, noticed is -1.
	noticed   int64
	ofTraffic bool
}

// New returns a world with no keys.
func New(origin Reset) *World {
	w := new(World)
	origin.run(w, work.Meter{})
	return w
}

// Run takes a step. The listener, which may be nil, gets each event once the Book has recorded that
// event.
func (w *World) Run(step Step, meter work.Meter, listener func(engine.Event)) Outcome {
	return w.runWatched(step, meter, backstop.Watch{Context: meter.Context}, listener)
}

// runWatched is Run, with the watch that may stop the step's Lua scripts.
func (w *World) runWatched(step Step, meter work.Meter, watch backstop.Watch, listener func(engine.Event)) Outcome {
	w.listener = listener
	w.pushes = Pushes{}
	w.watch = watch
	w.Thread.BeginStep()
	spent := w.spent()
	done := step.run(w, meter)
	w.restartIfKilled()
	w.feedReplica()
	if _, afresh := step.(Reset); !afresh {
		done.Cost += w.spent() - spent
	}
	done.LuaStopped = w.watch.Cause
	w.watch = backstop.Watch{}
	w.listener = nil
	done.Background.Pushes = w.pushes
	w.pushes = Pushes{}
	for i := range w.gone {
		if w.gone[i].noticed < 0 {
			w.gone[i].noticed = w.Engine.Now()
		}
	}
	return done
}

// continues reports how far a step has come, and says whether the step may go on. A step must end
// once the backstop has stopped one of its Lua scripts.
func (w *World) continues(meter work.Meter, done, total int64) bool {
	return meter.Continue(done, total) && w.watch.Cause == backstop.None
}

// connect has the engine report to this world.
func (w *World) connect() {
	w.Engine.Listen(w.handleEvent)
	w.Engine.FollowThread(w.hearBlock)
	w.hearShortBlocks(false)
	w.Engine.Receive(w.receive)
	w.Engine.ListClients(w.connections)
	w.Engine.Supervise(w.watch.Check)
}

func (w *World) handleEvent(event engine.Event) {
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
		w.gone = append(w.gone, goneKey{event: event, noticed: -1, ofTraffic: traffic.UsesKey(e.Key)})
	case engine.Sorted:
		w.Latest.Sorted = e
	case engine.FailedOver:
		w.Latest.Lost += e.Lost + e.Reverted
	case engine.Flushed:
		w.gone = nil
	case engine.Disconnected:
		w.renewClient(e)
	case engine.Killed:
		w.Kills++
		w.killed = !e.Loading // A server that cannot even load its keys stays down.
	case engine.SettingChanged:
		w.MemoryInPlay = w.MemoryInPlay || e.Name == "repl-backlog-size"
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

// forgetGone drops the oldest gone key. A key of the traffic goes before any of the learner's.
func (w *World) forgetGone() {
	at := 0
	if w.Traffic != nil {
		at = max(slices.IndexFunc(w.gone, func(g goneKey) bool { return g.ofTraffic }), 0)
	}
	w.gone = slices.Delete(w.gone, at, at+1)
}

// Clone returns a copy that would behave exactly as w does.
func (w *World) Clone() *World { return w.cloneWith(ownKeys) }

// cloneWith is Clone, with a choice of how each server's keys and stories reach the copy.
func (w *World) cloneWith(cloneServer serverCloner) *World {
	twin := *w
	twin.Engine, twin.Book = cloneServer(w.Engine, w.Book)
	twin.Thread = w.Thread.Clone()
	twin.gone = slices.Clone(w.gone)
	twin.Port = nil
	twin.pushes = Pushes{}
	twin.connect()
	if w.Replica != nil {
		twin.Replica = w.Replica.cloneWith(cloneServer)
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
		twin.Traffic = w.Traffic.Clone()
		twin.trafficServer = trafficServer{connection: w.trafficServer.connection.clone(), skew: w.trafficServer.skew}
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
	state := w.Engine.State()
	noKeys := w.Book.Len() == 0 && state.Keys == 0
	noBackground := len(w.jobs) == 0 && w.Traffic == nil
	oneClient := len(w.clients) == 1 && w.Engine.Waiting() == 0
	clientIsIdle := !w.present.InTransaction() && !w.present.Subscribed() && !w.present.Monitoring()
	plainServer := w.Replica == nil && state.Overhead == 0 && !w.MemoryInPlay
	return noKeys && noBackground && oneClient && clientIsIdle && plainServer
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
