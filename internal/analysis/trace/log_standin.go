package trace

import (
	"strconv"

	"keyfall/engine"
)

// A log may give a TTL or a new name to a key that is older than the log. The model has no such
// key, so an empty stand-in takes the command.

// addStandIn stores an empty key if the model has none and the real server may have had one.
func (l *logReader) addStandIn(k Key) bool {
	if l.absent(k) || l.model.Send(k.DB, "SETNX", k.Name, "").Int == 0 {
		return false
	}
	if known := l.stateOf(k); known != nil && known.until > l.model.Now() {
		l.model.Send(k.DB, "PEXPIREAT", k.Name, strconv.FormatInt(known.until, 10))
	}
	return true
}

// noteStandIn notes what happened to a stand-in, and takes it out of the model under any name.
func (l *logReader) noteStandIn(c loggedCommand, events []engine.Event) {
	arrived := func(k Key) {
		info, _ := l.model.Inspect(k.DB, k.Name)
		l.note(Store, k, Content{Length: unknownLength, TTL: l.ttlOf(info)})
		l.model.Send(k.DB, "DEL", k.Name)
	}
	for _, event := range events {
		switch e := event.(type) {
		case engine.Created:
			arrived(keyOf(e.Subject))
		case engine.Replaced:
			arrived(keyOf(e.Subject))
		case engine.Removed:
			if e.Cause != engine.Lazy {
				l.note(Remove, keyOf(e.Subject), Content{})
			}
		case engine.TTLChanged:
			l.noteEvent(c, event)
		}
	}
	if c.name == "PERSIST" {
		l.note(Retime, Key{DB: c.db, Name: c.words[1]}, Content{Length: unknownLength})
	}
	l.model.Send(c.db, "DEL", c.words[1])
}
