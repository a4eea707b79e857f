package explain

import (
	"cmp"

	"keyfall/engine"
	"keyfall/internal/text"
)

// spotStolenLock looks for a client that deleted a key which another took with NX, after its own
// had expired or been evicted.
func (r *Report) spotStolenLock(e engine.Removed) {
	if e.Cause != engine.Deleted {
		return
	}
	s := r.book.Find(e.DB, e.Key)
	if s == nil || s.Earlier == nil || s.EarlierMaker == nil || len(s.Events) == 0 {
		return
	}
	taken, _ := s.Events[0].(engine.Created)
	lost := s.Earlier.Cause == engine.Lazy || s.Earlier.Cause == engine.Periodic || s.Earlier.Cause == engine.Evicted
	if lost && taken.IfAbsent && taken.Client != e.Client && *s.EarlierMaker == e.Client {
		name := func(client string) text.Text { return text.Plain(cmp.Or(client, "you")) }
		cure := text.Command("DELEX", e.Key, "IFEQ", "TOKEN")
		r.note("lock-not-yours", text.NoteNotYours.With(text.Key(e.Key), name(taken.Client), name(e.Client), cure))
	}
}
