package lab

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"keyfall/engine"
	"keyfall/internal/syntax"
	"keyfall/internal/text"
)

// A logReader turns the commands of a log into traffic. It runs the writes on a server with no
// memory limit and notes what they did to each key, so it need not know the commands itself.
type logReader struct {
	*traceReader
	model  *server
	sizer  *sizer
	events []engine.Event
	inDB   [engine.Databases]map[int32]bool // the keys that a flush would take
	absences
}

func newLogReader(r *traceReader) *logReader { return &logReader{traceReader: r, sizer: newSizer()} }

// A command is a row of the command table, with its syntax read once and not for each line.
type command struct {
	engine.Command
	keys syntax.Keys
}

var commandsByName = sync.OnceValue(func() map[string]*command {
	all := map[string]*command{}
	for _, c := range engine.Commands() {
		// A log has a script's commands on lines of their own, and does not say when a wait ended.
		if !slices.Contains([]string{"scripting", "blocking", "pub/sub", "connection"}, c.Group) {
			all[c.Name] = &command{c, syntax.KeysOf(c.Syntax)}
		}
	}
	return all
})

// take says whether the command is one that a cache's traffic is made of.
func (l *logReader) take(c logged) (used bool, err error) {
	if l.model == nil {
		l.model = newServer(0, c.at)
	}
	l.model.advanceTo(c.at) // a log whose clock steps back stands still meanwhile
	spec, known := commandsByName()[c.name]
	if !known || !spec.Accepts(len(c.words)) {
		if !known {
			l.mayHaveWritten(c)
		}
		return false, nil
	}
	read := keysRead(spec, c.words[1:])
	for _, name := range read {
		if len(name) > maxNameBytes {
			return false, text.LabNameTooLong.With(text.Bytes(maxNameBytes))
		}
		k := key{c.db, name}
		l.note(l.opOfRead(c.name, k), k, content{})
	}
	switch c.name {
	case "DEL", "UNLINK", "GETDEL": // also of keys that were written before the log began
		for _, name := range c.words[1:] {
			l.model.do(c.db, "DEL", name)
			l.note(remove, key{c.db, name}, content{})
		}
	case "FLUSHDB", "FLUSHALL":
		l.flush(c)
	default:
		if spec.Writes && (c.name != "SORT" || slices.ContainsFunc(c.words[2:], isStore)) {
			used, err = l.write(spec, c)
		}
		return used || len(read) > 0, err
	}
	return true, nil
}

func isStore(word string) bool { return strings.EqualFold(word, "STORE") }

// keysRead are the keys whose values a command asks for. EXISTS, TTL and their kin ask for none.
func keysRead(spec *command, args []string) []string {
	switch spec.Name {
	case "GETEX", "GETDEL", "GETSET", "HGETEX", "HGETDEL", "SORT": // they read, and may write too
	default:
		if spec.Writes || !slices.Contains([]string{"string", "hash", "list", "set", "sorted set", "sort"}, spec.Group) {
			return nil
		}
	}
	return spec.keys.In(args)
}

func (l *logReader) opOfRead(command string, k key) op {
	if l.absent(k) {
		return readAbsent
	}
	if command == "GETDEL" {
		return readOnly
	}
	return read
}

func (l *logReader) note(op op, k key, c content) {
	if len(k.name) > maxNameBytes {
		return // no such key can be stored, so there is none to delete
	}
	id := l.id(k)
	l.learn(id, op, c)
	if l.inDB[k.db] == nil {
		l.inDB[k.db] = map[int32]bool{}
	}
	l.inDB[k.db][id] = true
	l.feed.add(l.model.Now(), op, id, c)
}

func (l *logReader) flush(c logged) {
	l.model.do(c.db, c.name)
	for db, ids := range l.inDB {
		if db == c.db || c.name == "FLUSHALL" {
			for _, id := range slices.Sorted(maps.Keys(ids)) {
				l.learn(id, remove, content{})
				l.feed.add(l.model.Now(), remove, id, content{})
			}
			l.inDB[db], l.flushed[db] = nil, true
		}
	}
}

// unknownLength stands for the value of a key that was written before the log began.
const unknownLength = -1

func (l *logReader) write(spec *command, c logged) (used bool, err error) {
	// A TTL or a new name may be given to a key that is older than the log. A stand-in takes it.
	onlyKey := spec.Group == "expiry" || spec.Group == "key" || c.name == "GETEX"
	standIn := onlyKey && l.addStandIn(key{c.db, c.words[1]})
	l.events = l.events[:0]
	l.model.Listen(func(e engine.Event) { l.events = append(l.events, e) })
	reply := l.model.do(c.db, c.words...)
	l.model.Listen(nil)
	for _, event := range l.events {
		switch e := event.(type) {
		case engine.Created:
			l.noteState(store, e.Subject, standIn)
		case engine.Replaced:
			l.noteState(store, e.Subject, standIn)
		case engine.Changed:
			l.noteState(store, e.Subject, standIn)
		case engine.TTLChanged:
			l.noteState(retime, e.Subject, standIn)
		case engine.Removed:
			if e.Cause != engine.Lazy {
				l.note(remove, key{e.DB, e.Key}, content{})
			}
		case engine.LimitReached:
			return false, refused(reply)
		}
	}
	if standIn {
		if c.name == "PERSIST" {
			l.note(retime, key{c.db, c.words[1]}, content{length: unknownLength})
		}
		l.model.do(c.db, "DEL", c.words[1])
	}
	return reply.Type != engine.ErrorReply, nil
}

// addStandIn stores an empty key if the model has none and the real server may have had one.
func (l *logReader) addStandIn(k key) bool {
	if l.absent(k) || l.model.do(k.db, "SETNX", k.name, "").Int == 0 {
		return false
	}
	if id, seen := l.ids[k]; seen && l.lives[id].until > l.model.Now() {
		l.model.do(k.db, "PEXPIREAT", k.name, strconv.FormatInt(l.lives[id].until, 10))
	}
	return true
}

// noteState notes the key as the model now has it. A collection becomes a string of about its size.
func (l *logReader) noteState(op op, subject engine.Subject, standIn bool) {
	info, there := l.model.Inspect(subject.DB, subject.Key)
	if !there {
		return
	}
	c := content{length: info.Len}
	if info.Deadline != 0 {
		c.ttl = min(max(info.Deadline-l.model.Now(), 1), engine.MaxTime)
	}
	if standIn {
		c.length = unknownLength
		l.model.do(subject.DB, "DEL", subject.Key) // it may be the stand-in under a new name
	} else if info.Type != "string" {
		c.length = max(int(info.Size)-l.sizer.sizeOf(info.Name, content{0, c.ttl}), 0)
	}
	k := key{subject.DB, subject.Key}
	l.note(op, k, c)
	l.lives[l.id(k)].hash = info.Type == "hash"
}
