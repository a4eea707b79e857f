// Package expiry draws how dead keys are found and deleted.
//
// Every picture is a board with a cell for each key that has a TTL, in the order in which the
// periodic cycle and SCAN walk them. A shot is the engine's state at one moment, a frame is one step
// drawn from a shot, and a show is a list of frames. Recorder takes the shots while a line runs.
//
// Start at recorder.go. The frames are made in cycle.go, lazy.go, scan.go and event.go, and drawn
// in frame.go.
package expiry

import (
	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "expiry"

// Invite is the text of the empty tab.
func Invite(state engine.State) diagram.Invitation {
	if !state.Config.ActiveExpire {
		return diagram.Invitation{
			About:    text.PicAboutExpiry,
			Settings: text.PicCycleOff,
			Try:      []string{"SET code 1234 EX 5", ":skip 6s", "GET code"},
		}
	}
	return diagram.Invitation{
		About:    text.PicAboutExpiry,
		Settings: text.PicCycleOn.With(text.N(state.Config.Hz)),
		Try:      []string{"SET code 1234 EX 5"},
	}
}

// A shot is what a picture of expiry needs of one database at one moment.
type shot struct {
	*diagram.Snapshot
	table engine.TTLTable
}

func takeShot(e *engine.Engine, db int, named ...string) shot {
	return shot{diagram.TakeSnapshot(e, db, named...), e.TTLTable(db)}
}

func (s shot) clock(at int64) text.Text { return text.Clock(at - s.Start) }

// frame shows the shot with an x for each dead key that left after the key numbered gone.
func (s shot) frame(gone int) frame {
	return frame{
		board:    board{TTLTable: s.table, now: s.Now, gone: gone, deleted: s.table.Left},
		db:       s.DB,
		keys:     s.Census.WithTTL,
		deadKeys: s.Census.Dead,
		scene:    diagram.Scene{Past: s.Snapshot},
	}
}

// justLeft is the slot of the key that left the table last, just before the shot.
func (s shot) justLeft(key string, deadline, at int64) engine.Slot {
	return engine.Slot{Place: s.table.Place(key), Key: key, Deadline: deadline, Left: s.table.Left, LeftAt: at}
}

// rewound is the frame before the last so many dead keys were deleted.
func (f frame) rewound(keys int) frame {
	f.deleted -= keys
	f.keys += keys
	f.deadKeys += keys
	return f
}

// cursors are the cycle's cursor at work in a place, and SCAN's cursor if a walk is under way.
func (s shot) cursors(place float64) []pointer {
	all := []pointer{{place: place, label: text.PicFieldCursor, atWork: true}}
	if !s.Config.ActiveExpire {
		all[0] = s.restingCursor()
	}
	if s.table.Scan > 0 {
		all = append(all, pointer{place: s.table.Scan, label: text.Plain("SCAN")})
	}
	return all
}

// restingCursor is the cycle's cursor while a command is at work.
func (s shot) restingCursor() pointer {
	if !s.Config.ActiveExpire {
		return pointer{place: s.table.Cursor, label: text.PicFieldCycleOff}
	}
	return pointer{place: s.table.Cursor, label: text.PicFieldCycle}
}

// liveDeletion is how many milliseconds the live board keeps the x of a deleted key.
const liveDeletion = 1500

// Live draws the board as it stands, or returns nil if the board has neither a key nor a fresh x.
// last is the latest cycle, or nil.
func Live(e *engine.Engine, db int, last *engine.Cycle) diagram.Diagram {
	s := shot{&diagram.Snapshot{State: e.State(), DB: db, Census: e.Census(db)}, e.TTLTable(db)}
	gone := s.table.Left
	for _, slot := range s.table.Slots {
		if slot.Left > 0 && s.Now-slot.LeftAt < liveDeletion && slot.Deadline != 0 && slot.Deadline <= slot.LeftAt {
			gone = min(gone, slot.Left-1)
		}
	}
	if s.Census.WithTTL == 0 && gone == s.table.Left {
		return nil
	}
	f := s.frame(gone)
	f.title = text.PicFieldNow
	f.caption = text.PicFieldWatch.With(text.N(s.Config.Hz))
	f.pointers = s.cursors(s.table.Cursor)
	if oldest := s.table.Oldest; oldest.Deadline != 0 {
		f.caption = text.PicFieldNotReached
		f.closeUp = func(p diagram.Pen, rows int) []styled.Line {
			deadFor := diagram.Roughly(s.Now - oldest.Deadline)
			return chain(p.Width, rows, p.Signed(diagram.Dead, text.PicFieldOldest.With(text.Key(oldest.Key), deadFor)))
		}
	}
	if !s.Config.ActiveExpire {
		f.caption = text.PicFieldNobody
	} else if last != nil && last.DB == db && s.Now-last.At <= int64(1000/last.Hz) {
		f.closeUp = lastRound(*last).draw
	}
	return &show{[]frame{f}}
}
