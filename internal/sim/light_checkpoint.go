package sim

import (
	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/sim/story"
)

// Nearly all of a large world is its keys and their stories. A light checkpoint is a copy of the rest,
// and shares those two with the present. So it costs little to take or to replay from, but it is good
// only until a key or a story changes.

// A serverCloner copies a server and its stories.
type serverCloner func(*engine.Engine, *story.Book) (*engine.Engine, *story.Book)

func ownKeys(e *engine.Engine, b *story.Book) (*engine.Engine, *story.Book) {
	return e.Clone(), b.Clone()
}

func shareKeys(e *engine.Engine, b *story.Book) (*engine.Engine, *story.Book) {
	return e.CloneSharingKeys(), b.CloneSharingStories()
}

// sharesKeysWith says whether the keys and stories that two worlds shared are still as they were then.
func (w *World) sharesKeysWith(other *World) bool {
	if !w.Engine.SharesKeysWith(other.Engine) || !w.Book.SharesStoriesWith(other.Book) {
		return false
	}
	ours, theirs := w.Replica, other.Replica
	if ours == nil || theirs == nil {
		return ours == theirs
	}
	return ours.Engine.SharesKeysWith(theirs.Engine) && ours.Book.SharesStoriesWith(theirs.Book)
}

// PrepareUndo follows Mark, and makes the line quick to undo if it changes no key. It takes longer
// than a simple command does, so it is not for each line of a long script.
func (h *History) PrepareUndo(w *World) {
	if len(h.starts) == 0 {
		return
	}
	if last := h.light.world; last == nil || w.replayCost()-last.replayCost() > leastWork {
		h.light = start{at: h.Position(), world: w.cloneWith(shareKeys)}
	}
}

// PrepareUndoSparingly is PrepareUndo, unless that would add more than a tenth to the work since the last time.
func (h *History) PrepareUndoSparingly(w *World) {
	if since := w.replayCost() - h.preparedAt; since < 0 || since > 10*w.lightCloneCost() {
		h.preparedAt = w.replayCost()
		h.PrepareUndo(w)
	}
}

// lightCloneCost is about how much work a light checkpoint is. A machine has a place for each key, which is copied.
func (w *World) lightCloneCost() int64 {
	const allButKeys = 50
	if w.Engine.HasMachine() {
		return allButKeys + int64(w.Engine.State().Keys)
	}
	return allButKeys
}

// Writes says whether a step sends a command that may change a key.
func Writes(step Step) bool {
	command, _ := engine.FindCommand(Words(step))
	return command.Writes
}

// dropStaleLight forgets the light checkpoint if a key has changed since, or its steps are forgotten.
func (j *journal) dropStaleLight(present *World) {
	if j.light.world != nil && (j.light.at < j.first || !present.sharesKeysWith(j.light.world)) {
		j.light = start{}
	}
}

// travelFrom is replay, for a caller who gives up the present world in return. The steps after a light
// checkpoint changed no key the first time, so a replay that is stopped leaves the present whole.
func (j *journal) travelFrom(present *World, meter work.Meter) *World {
	watch := backstop.Watch{Context: meter.Context}
	j.dropStaleLight(present)
	if j.light.world == nil {
		return j.replay(meter, watch)
	}
	return j.runFrom(j.light.at, j.light.world.cloneWith(shareKeys), meter, watch)
}
