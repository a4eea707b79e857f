package trace

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"keyfall/engine"
	"keyfall/internal/redis/syntax"
	"keyfall/internal/text"
)

// A logReader turns the commands of a log into traffic. It runs the writes on a server with no
// memory limit and notes what they did to each key, so it need not know the commands itself.
type logReader struct {
	*reader
	start   int64
	model   *Server // runs the log's writes
	blank   *Server // stays empty, and shows what a write does where its key is missing
	sizer   *sizer
	events  []engine.Event
	inDB    [engine.Databases]map[int32]bool // the keys that a flush would take
	trimmed map[Key]bool
	types   []string // the type of each key, by its id, if the log has shown it
	absences

	waiting       map[string]*engine.Client // the blocked clients, by address
	knowsSnapshot bool                      // whether every key of the snapshot has a state, as a flush requires
	timedFields   bool                      // whether some hash has had a field with a TTL
}

func newLogReader(r *reader) *logReader {
	return &logReader{
		reader:   r,
		sizer:    newSizer(),
		trimmed:  map[Key]bool{},
		absences: absences{maybeWritten: map[Key]bool{}},
		waiting:  map[string]*engine.Client{},
	}
}

// A commandSpec is a row of the command table, with its syntax read once and not for each line.
type commandSpec struct {
	engine.Command
	keys syntax.Keys
}

var commandsByName = sync.OnceValue(func() map[string]*commandSpec {
	all := map[string]*commandSpec{}
	for _, c := range engine.Commands() {
		// A log has a script's commands on lines of their own.
		if !slices.Contains([]string{"scripting", "pub/sub", "connection"}, c.Group) {
			all[c.Name] = &commandSpec{c, syntax.KeysOf(c.Syntax)}
		}
	}
	return all
})

// arrive lets the time pass up to a command.
func (l *logReader) arrive(c loggedCommand) {
	if l.model == nil {
		l.begin(c.at)
	}
	l.advanceTo(c.at) // If the log's clock steps back, time stands still meanwhile.
	l.endWait(c.client)
}

// take adds the steps of one command, and says whether the command matters to a cache.
func (l *logReader) take(c loggedCommand) (used bool, err error) {
	if trims(c) && len(l.trimmed) < MaxKeys {
		l.trimmed[Key{DB: c.db, Name: c.words[1]}] = true
	}
	l.noteTouches(c)
	if w, ok := parseStreamWrite(c); ok && len(c.words[1]) <= maxNameBytes {
		return l.writeStream(Key{DB: c.db, Name: c.words[1]}, w), nil
	}
	c = l.modelled(c)
	spec, known := commandsByName()[c.name]
	if !known {
		l.mayHaveWritten(c)
		return false, nil
	}
	if !spec.Accepts(len(c.words)) {
		return false, nil
	}
	l.timedFields = l.timedFields || spec.Group == "field expiry" || c.name == "HSETEX" || c.name == "HGETEX"
	read := keysRead(spec, c.words[1:])
	for _, name := range read {
		if len(name) > maxNameBytes {
			return false, text.LabNameTooLong.With(text.Bytes(maxNameBytes))
		}
		k := Key{DB: c.db, Name: name}
		if l.takes(k) {
			l.noteRead(spec, k)
		}
	}
	switch c.name {
	case "DEL", "UNLINK", "GETDEL": // These also delete keys that were written before the log began.
		for _, name := range c.words[1:] {
			l.model.Send(c.db, "DEL", name)
			l.note(Remove, Key{DB: c.db, Name: name}, Content{})
		}
	case "EXISTS":
		l.noteProbe(Key{DB: c.db, Name: c.words[1]})
		return false, nil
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

// trims says that a command keeps a collection within some bound.
func trims(c loggedCommand) bool {
	if w, ok := parseStreamWrite(c); ok {
		return w.byID || w.maxLength >= 0
	}
	return len(c.words) > 1 && (c.name == "LTRIM" || strings.HasPrefix(c.name, "ZREMRANGEBY"))
}

func isStore(word string) bool { return strings.EqualFold(word, "STORE") }

// keysRead are the keys whose values a command asks for. EXISTS, TTL and their kin ask for none.
func keysRead(spec *commandSpec, args []string) []string {
	switch spec.Name {
	case "GETEX", "GETDEL", "GETSET", "HGETEX", "HGETDEL", "SORT": // These read, and may write too.
	default:
		if spec.Writes || !slices.Contains([]string{"string", "hash", "list", "set", "sorted set", "sort"}, spec.Group) {
			return nil
		}
	}
	return spec.keys.In(args)
}

func (l *logReader) noteRead(spec *commandSpec, k Key) {
	known := l.stateOf(k)
	expired := known != nil && known.hasExpired(l.model.Now())
	l.note(l.opOfRead(spec.Name, k), k, Content{})
	step := &l.feed.Steps[len(l.feed.Steps)-1]
	step.Expired = expired
	if l.types[step.Key] == "" {
		l.types[step.Key] = typesRead[spec.Group]
	}
}

func (l *logReader) noteProbe(k Key) {
	if l.snapshot != nil && len(k.Name) <= maxNameBytes && l.takes(k) && l.absent(k) {
		l.note(Remove, k, Content{})
		l.feed.Steps[len(l.feed.Steps)-1].Probe = true
	}
}

// typesRead has the type of key that each group of commands reads.
var typesRead = map[string]string{"string": "string", "hash": "hash", "list": "list", "set": "set", "sorted set": "zset"}

// typeOf takes a key that a log shows no type of, or a key of a list, for a string.
func (l *logReader) typeOf(id int) string {
	if l == nil || l.types[id] == "" {
		return "string"
	}
	return l.types[id]
}

func (l *logReader) opOfRead(command string, k Key) Op {
	if l.absent(k) {
		return ReadAbsent
	}
	if command == "GETDEL" {
		return ReadOnly
	}
	return Read
}

// note adds a step at the present time.
func (l *logReader) note(op Op, k Key, c Content) {
	if len(k.Name) > maxNameBytes || !l.takes(k) {
		return // No such key can be stored, so there is none to delete.
	}
	l.stateOf(k)
	id := l.register(k)
	l.updateState(id, op, c)
	l.feed.Add(l.model.Now(), op, id, c)
}

// register returns the key's id, and sees that it has a state and that a flush will find it.
func (l *logReader) register(k Key) int32 {
	id := l.id(k)
	if int(id) == len(l.states) {
		l.states = append(l.states, keyState{})
		l.types = append(l.types, "")
	}
	if l.inDB[k.DB] == nil {
		l.inDB[k.DB] = map[int32]bool{}
	}
	l.inDB[k.DB][id] = true
	return id
}

func (l *logReader) flush(c loggedCommand) {
	l.model.Send(c.db, c.name)
	if l.snapshot != nil && !l.knowsSnapshot {
		l.knowsSnapshot = true
		for _, k := range l.snapshot.keys {
			l.stateOf(k.Name)
		}
	}
	for db, ids := range l.inDB {
		if db == c.db || c.name == "FLUSHALL" {
			for _, id := range slices.Sorted(maps.Keys(ids)) {
				l.updateState(id, Remove, Content{})
				l.feed.Add(l.model.Now(), Remove, id, Content{})
			}
			l.inDB[db], l.flushed[db] = nil, true
		}
	}
}
