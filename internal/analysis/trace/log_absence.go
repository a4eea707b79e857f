package trace

import (
	"slices"
	"strings"

	"keyfall/engine"
)

// absences are what a log shows of keys that are not there. The replay refills a miss only where
// the real server may have had the key: a login that was deleted does not come back by being read.
type absences struct {
	states       []keyState // the state of each key, by its id
	flushed      [engine.Databases]bool
	maybeWritten map[Key]bool // keys with no state, which a command that was passed over may have made
}

// A keyState is what is known of one key on the server that made the log.
type keyState struct {
	until int64 // the key's last millisecond, or 0 if the log shows no end
	hash  bool  // A hash also ends with its last field, which the model sees to.
	valueSize
	unloaded *warmKey // the key's value in the dump, until the model needs the value
}

func (s *keyState) hasExpired(now int64) bool { return s.until > 0 && now > s.until }

// ended is the last millisecond of a key that is known to be gone.
const ended = -1

func (l *logReader) updateState(id int32, op Op, c Content) {
	switch {
	case op == ReadAbsent && l.states[id].hasExpired(l.model.Now()): // The state says so already, and says why.
	case op == Remove || op == ReadAbsent:
		l.states[id] = keyState{until: ended}
	case op == Retime:
		l.states[id].until = c.Deadline(l.model.Now())
	case op.WritesValue():
		l.states[id] = keyState{until: c.Deadline(l.model.Now())}
	}
}

// absent says that the key was deleted, has expired or is not in the snapshot, and that the log has
// not written it since.
func (l *logReader) absent(k Key) bool {
	known := l.stateOf(k)
	if known == nil {
		return (l.flushed[k.DB] || l.snapshot != nil) && !l.maybeWritten[k]
	}
	expired := known.until != 0 && l.model.Now() > known.until
	return expired || known.hash && l.model.Send(k.DB, "EXISTS", k.Name).Int == 0
}

// writeNothing lists commands that name keys, and write none themselves.
// What a script writes has lines of its own.
var writeNothing = []string{"WATCH", "DUMP", "MEMORY", "OBJECT", "PUBLISH", "EVAL", "EVALSHA", "FCALL"}

// mayHaveWritten takes a command that the engine lacks, such as RESTORE. A key that such a command
// makes is its first or second argument, and is no longer known to be absent.
func (l *logReader) mayHaveWritten(c loggedCommand) {
	if slices.Contains(writeNothing, c.name) {
		return
	}
	resizes := mayResize(c.name)
	if resizes {
		l.Unsized++
	}
	for _, name := range c.words[1:min(len(c.words), 3)] {
		k := Key{DB: c.db, Name: name}
		if !l.absent(k) {
			continue
		}
		if known := l.stateOf(k); known != nil {
			*known = keyState{}
		} else if resizes && len(l.maybeWritten) < MaxKeys {
			l.maybeWritten[Key{DB: c.db, Name: strings.Clone(name)}] = true
		}
	}
}
