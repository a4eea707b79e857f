// Package tabs has one row for each tab of the UI's picture panel. The UI, the lessons' panel lines,
// the list of :trace and the recording of a line's pictures all derive from that table, so a new tab
// needs only a row here, a package under diagram and its words. Start at All, in this file.
package tabs

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/teach/diagram/latency"
	"keyfall/internal/teach/diagram/memory"
	"keyfall/internal/teach/diagram/replica"
	"keyfall/internal/teach/diagram/sorting"
	"keyfall/internal/teach/diagram/trafficchart"
	"keyfall/internal/text"
)

// A Tab is all that the rest of the program knows about one kind of picture.
type Tab struct {
	// ID is the word that a lesson's panel line uses, and that Diagram.Tab returns.
	ID    string
	Title text.Message
	// Kept names a kept picture in the list of :trace. Its argument is the line that made the picture.
	Kept text.Message
	// Invite gives the text of the tab while it is empty.
	Invite func(engine.State) diagram.Invitation

	// Live draws things as they stand, or returns nil if there is nothing to draw. It changes
	// nothing. The field is nil for a tab that only replays.
	Live func(Source) diagram.Diagram
	// NewRecorder starts to picture the events of one line. It is nil for a tab that needs no events.
	NewRecorder func(*engine.Engine) diagram.Recorder
	// Running says whether the tab's subject is switched on. The UI turns to the tab when that
	// starts. The field is nil for a subject that has no switch.
	Running func(*sim.World) bool
	// Changes counts what has happened that the live picture shows. A front end with no tabs prints
	// that picture after a line that changes the count. The field may be nil.
	Changes func(*sim.World) int
	// Attracts says whether the keys have changed in a way that is worth watching on this tab. The UI
	// then turns to the tab, if nothing else is being watched. The field may be nil.
	Attracts func(was, now engine.Census, config engine.Config) bool

	// Optional keeps the tab out of the UI while it has nothing to show.
	Optional bool
	// OnRequest says that the tab always has something to show, and so waits until it runs or is asked for.
	OnRequest bool
	// Grouped says that the pictures draw keys in the colours of :colour.
	Grouped bool
	// Overview says that a picture sums up a time in which every mechanism acted. The UI then stays
	// on the tab that the learner is watching.
	Overview bool
	// StaysInFront keeps other tabs' pictures from taking this tab's place, while it runs or if the
	// same line has a picture for it.
	StaysInFront bool

	poster *poster // for the Tour; nil for a tab that is not part of it
}

// Source is what a live picture is drawn from.
type Source struct {
	*sim.World
	ChartSeconds int64 // how far back a chart over time looks
}

// All are the tabs, from left to right.
var All = []Tab{
	{
		ID:          expiry.Tab,
		Title:       text.UIExpiry,
		Kept:        text.KeptExpiry,
		Invite:      expiry.Invite,
		Live:        func(s Source) diagram.Diagram { return expiry.Live(s.Engine, s.DB(), s.Cycle) },
		NewRecorder: expiry.NewRecorder,
		Attracts:    gainedTTLs,
		Grouped:     true,
		poster:      expiryPoster,
	},
	{
		ID:          eviction.Tab,
		Title:       text.UIEviction,
		Kept:        text.KeptEviction,
		Invite:      eviction.Invite,
		Live:        func(s Source) diagram.Diagram { return eviction.Live(s.Engine) },
		NewRecorder: eviction.NewRecorder,
		Attracts:    grewUnderALimit,
		Grouped:     true,
		poster:      evictionPoster,
	},
	{
		ID:          sorting.Tab,
		Title:       text.UISort,
		Kept:        text.KeptSort,
		Invite:      sorting.Invite,
		NewRecorder: sorting.NewRecorder,
		poster:      sortPoster,
	},
	{
		ID:       trafficchart.Tab,
		Title:    text.UITraffic,
		Kept:     text.KeptTraffic,
		Invite:   trafficchart.Invite,
		Live:     liveTraffic,
		Running:  (*sim.World).TrafficRuns,
		Optional: true,
		Overview: true,
	},
	{
		ID:           replica.Tab,
		Title:        text.UIReplica,
		Kept:         text.KeptReplica,
		Invite:       replica.Invite,
		Live:         liveReplica,
		Changes:      replicaChanges,
		Running:      func(w *sim.World) bool { return w.Replica != nil },
		Optional:     true,
		StaysInFront: true,
	},
	{
		ID:           memory.Tab,
		Title:        text.UIMemoryTab,
		Kept:         text.KeptMemory,
		Invite:       memory.Invite,
		Live:         func(s Source) diagram.Diagram { return memory.Live(s.Engine) },
		Changes:      memoryChanges,
		Running:      func(w *sim.World) bool { return w.MemoryInPlay },
		Optional:     true,
		OnRequest:    true,
		StaysInFront: true,
	},
	{
		ID:           latency.Tab,
		Title:        text.UILatency,
		Kept:         text.KeptLatency,
		Invite:       latency.Invite,
		Live:         func(s Source) diagram.Diagram { return latency.Live(&s.Thread, s.TrafficRate()) },
		Optional:     true,
		OnRequest:    true,
		StaysInFront: true,
	},
}

// memoryChanges counts the changes that can be seen, once the learner has asked for more than keys.
func memoryChanges(w *sim.World) int {
	if !w.MemoryInPlay {
		return 0
	}
	history := w.Engine.MemoryHistory()
	return history[len(history)-1].Serial
}

func gainedTTLs(was, now engine.Census, _ engine.Config) bool { return now.WithTTL > was.WithTTL }

func grewUnderALimit(was, now engine.Census, config engine.Config) bool {
	return now.Keys > was.Keys && config.MaxMemory > 0
}

// replicaChanges counts the start of the replica, each write that set out for it, and each that arrived.
func replicaChanges(w *sim.World) int {
	r := w.Replica
	if r == nil {
		return 0
	}
	arrived := r.Sent - len(r.OnTheWay)
	return 1 + r.Sent + arrived
}

func liveTraffic(s Source) diagram.Diagram {
	if s.Traffic == nil {
		return nil
	}
	return trafficchart.New(s.Traffic, s.Engine.State(), s.ChartSeconds, 0)
}

func liveReplica(s Source) diagram.Diagram {
	r := s.Replica
	if r == nil {
		return nil
	}
	return replica.New(s.Engine, r.Engine, s.DB(), r.Lag, r.OnTheWay, r.Arrived)
}

// A step of a lesson asks for a panel: a tab's id, or one of these.
const (
	Keys = "keys" // the key panel
	None = "none" // no panel, since the console needs the room
)

// Panels lists all that a step can ask for.
func Panels() []string {
	panels := []string{Keys}
	for _, tab := range All {
		panels = append(panels, tab.ID)
	}
	return append(panels, None)
}

// Find returns the tab with an id, or nil if there is none, as for Keys and None.
func Find(id string) *Tab {
	at := slices.IndexFunc(All, func(tab Tab) bool { return tab.ID == id })
	if at < 0 {
		return nil
	}
	return &All[at]
}

// Running lists the ids of the tabs whose subjects are switched on.
func Running(w *sim.World) []string {
	var ids []string
	for _, tab := range All {
		if tab.Running != nil && tab.Running(w) {
			ids = append(ids, tab.ID)
		}
	}
	return ids
}
