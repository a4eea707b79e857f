package lab

import (
	"slices"

	"keyfall/engine"
)

// absences are what a log shows of keys that are not there. The replay refills a miss only where
// the real server may have had the key: a login that was deleted does not come back by being read.
type absences struct {
	lives   []life // by key
	flushed [engine.Databases]bool
}

type life struct {
	until int64 // the key's last millisecond, or 0 if the log shows no end
	hash  bool  // it also ends with its last field, which the model sees to
}

const ended = -1

func (l *logReader) learn(id int32, op op, c content) {
	if int(id) == len(l.lives) {
		l.lives = append(l.lives, life{})
	}
	switch {
	case op == remove || op == readAbsent:
		l.lives[id] = life{until: ended}
	case op.reads():
	case c.ttl > 0:
		l.lives[id] = life{until: l.model.Now() + c.ttl}
	default:
		l.lives[id] = life{}
	}
}

// absent says that the log has deleted the key or let it expire, and has not written it since.
func (l *logReader) absent(k key) bool {
	id, seen := l.ids[k]
	if !seen {
		return l.flushed[k.db]
	}
	life := l.lives[id]
	return life.until != 0 && l.model.Now() > life.until || life.hash && l.model.do(k.db, "EXISTS", k.name).Int == 0
}

// writeNothing name keys, and write none themselves. What a script writes has lines of its own.
var writeNothing = []string{"WATCH", "DUMP", "MEMORY", "OBJECT", "PUBLISH", "EVAL", "EVALSHA", "FCALL", "BITCOUNT", "GETBIT"}

// mayHaveWritten takes a command that the engine lacks, such as RESTORE. A key that such a command
// makes is its first or second argument, and is no longer known to be absent.
func (l *logReader) mayHaveWritten(c logged) {
	if slices.Contains(writeNothing, c.name) {
		return
	}
	for _, name := range c.words[1:min(len(c.words), 3)] {
		if id, seen := l.ids[key{c.db, name}]; seen && l.absent(key{c.db, name}) {
			l.lives[id] = life{}
		}
	}
}
