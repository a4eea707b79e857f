package trace

import (
	"slices"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/analysis/snapshot"
)

// unknownLength stands for the value of a key that was written before the log began.
const unknownLength = -1

func (c Content) hasLength() bool { return c.Length != unknownLength }

// A valueSize is the size of a whole value, without its key.
type valueSize struct {
	bytes   int // the size on the server that made the log
	inModel int // the size in the engine, which differs for a key of a dump
	entries int // a stream's entries
	// first has the two sizes as the log first met the value. Later sizes go by these, so that to add an
	// element and to remove it again changes nothing.
	first struct{ bytes, inModel int }
}

func newValueSize(bytes, inModel int) valueSize {
	size := valueSize{bytes: bytes, inModel: inModel}
	size.first.bytes = bytes
	size.first.inModel = inModel
	return size
}

// write runs a command on the model, and notes what it did to each key.
func (l *logReader) write(spec *commandSpec, c loggedCommand) (used bool, err error) {
	l.loadKeysOf(spec, c)
	first := Key{DB: c.db, Name: c.words[1]}
	// A TTL or a new name may be given to a key that is older than the log. A stand-in takes it.
	onlyKey := spec.Group == "expiry" || spec.Group == "key" || c.name == "GETEX"
	standIn := onlyKey && l.addStandIn(first)
	var reply engine.Reply
	events := l.watch(func() { reply = l.run(spec, c) })
	if slices.ContainsFunc(events, is[engine.LimitReached]) {
		return false, Refused(reply)
	}
	if standIn {
		l.noteStandIn(c, events)
		return reply.Type != engine.ErrorReply, nil
	}
	before := len(l.feed.Steps)
	for _, event := range events {
		l.noteEvent(c, event)
	}
	if reply.Type == engine.ErrorReply {
		if info, _ := l.model.Inspect(first.DB, first.Name); info.Opaque && !onlyKey {
			l.Unsized++
		}
		return false, nil
	}
	// A write that changes nothing here still uses its key, and may create it where it was evicted.
	names := spec.keys.In(c.words[1:])
	if len(l.feed.Steps) == before && !onlyKey && len(names) > 0 {
		l.noteChange(c, Key{DB: c.db, Name: names[0]}, byIdleWrite)
	}
	return true, nil
}

func is[T engine.Event](event engine.Event) bool {
	_, ok := event.(T)
	return ok
}

// watch returns what happens to the model's keys during the work. The next call reuses the slice.
func (l *logReader) watch(work func()) []engine.Event {
	l.events = l.events[:0]
	l.model.Listen(func(event engine.Event) {
		switch event.(type) {
		case engine.Created, engine.Replaced, engine.Changed, engine.TTLChanged,
			engine.Removed, engine.FieldRemoved, engine.LimitReached:
			l.events = append(l.events, event)
		}
	})
	work()
	l.model.Listen(nil)
	return l.events
}

// advanceTo lets time pass. A cache sees to the TTL of a key itself, but not to those of fields.
func (l *logReader) advanceTo(at int64) {
	if !l.timedFields {
		l.model.AdvanceTo(at)
		return
	}
	for _, event := range l.watch(func() { l.model.AdvanceTo(at) }) {
		l.noteEvent(loggedCommand{}, event)
	}
}

func (l *logReader) noteEvent(c loggedCommand, event engine.Event) {
	switch e := event.(type) {
	case engine.Created:
		l.noteNewValue(c, keyOf(e.Subject), e.From)
	case engine.Replaced:
		l.noteNewValue(c, keyOf(e.Subject), e.From)
	case engine.Changed:
		l.noteChange(c, keyOf(e.Subject), causeOfChange(e))
	case engine.FieldRemoved:
		l.noteChange(loggedCommand{}, keyOf(e.Subject), byFieldExpiry)
	case engine.TTLChanged:
		if info, there := l.model.Inspect(e.DB, e.Key); there {
			l.note(Retime, keyOf(e.Subject), Content{Length: unknownLength, TTL: l.ttlOf(info)})
		}
	case engine.Removed:
		// A renamed key goes when it arrives, in noteArrival.
		if !slices.Contains([]engine.Cause{engine.Lazy, engine.Periodic, engine.Renamed}, e.Cause) {
			l.note(Remove, keyOf(e.Subject), Content{})
		}
	}
}

func keyOf(subject engine.Subject) Key { return Key{DB: subject.DB, Name: subject.Key} }

func (l *logReader) ttlOf(info engine.KeyInfo) int64 {
	if info.Deadline == 0 {
		return 0
	}
	return min(max(info.Deadline-l.model.Now(), 1), engine.MaxTime)
}

// noteNewValue notes a whole value, which may have come from another key.
func (l *logReader) noteNewValue(c loggedCommand, k Key, from string) {
	if slices.Contains([]string{"RENAME", "RENAMENX", "MOVE", "COPY"}, c.name) && from == c.words[1] {
		l.noteArrival(Key{DB: c.db, Name: from}, k, c.name != "COPY")
		return
	}
	info, there := l.model.Inspect(k.DB, k.Name)
	if !there || l.dropUnsampled(k) {
		return
	}
	made := l.contentOf(info)
	size := newValueSize(made.Length, valueBytes(info))
	// A string can be replayed with SET, which is quicker, unless Redis stores it in another way.
	plain := Content{Length: info.Len, TTL: made.TTL}
	if info.Type == "string" && l.sizer.sizeOf(k.Name, plain) == l.sizer.sizeOf(k.Name, made) {
		made = plain
	}
	l.note(Store, k, made)
	l.remember(k, info, size)
}

// contentOf is for a key that a command of the log has just made.
func (l *logReader) contentOf(info engine.KeyInfo) Content {
	return Content{Length: max(valueBytes(info)+l.snapshot.surplusPerKey(), 0), TTL: l.ttlOf(info), Opaque: true}
}

// remember keeps the size that a write has left a key with.
func (l *logReader) remember(k Key, info engine.KeyInfo, size valueSize) {
	known := l.stateOf(k)
	known.valueSize = size
	known.hash = info.Type == "hash"
	l.types[l.ids[k]] = info.Type
}

// noteArrival notes a value that RENAME, MOVE or COPY has put under another name.
func (l *logReader) noteArrival(from, to Key, moves bool) {
	if info, there := l.model.Inspect(to.DB, to.Name); there && !l.dropUnsampled(to) {
		size := l.stateOf(from).valueSize
		l.noteEdit(to, info, size, Edit{Source: l.id(from), bytesBefore: size.bytes, Moves: moves, Refusable: !moves})
	}
	if moves {
		l.note(Remove, from, Content{})
	}
}

// A changeCause is why a part of a value changed.
type changeCause int

const (
	byWrite     changeCause = iota
	byIdleWrite             // The write changed nothing in the model, as SADD of a member that is there.
	byMover                 // LMOVE and its kin may create their destination, though not on an empty server.
	byFieldExpiry
)

func causeOfChange(e engine.Changed) changeCause {
	if slices.Contains([]string{"LMOVE", "RPOPLPUSH", "BLMOVE", "BRPOPLPUSH", "SMOVE"}, e.By) {
		return byMover
	}
	return byWrite
}

// noteChange notes a change to a part of a value, as the model now has it.
func (l *logReader) noteChange(c loggedCommand, k Key, cause changeCause) {
	info, there := l.model.Inspect(k.DB, k.Name)
	if !there || info.Dead || l.dropUnsampled(k) {
		return
	}
	old := l.stateOf(k).valueSize
	size := old
	size.inModel = valueBytes(info)
	size.bytes = resized(old.first.bytes, old.first.inModel, size.inModel)
	if c.name == "APPEND" || c.name == "SETRANGE" {
		size = newValueSize(l.stretched(old, info), size.inModel)
	}
	if cause == byFieldExpiry && size == old {
		return // Another field of the same hash has accounted for the change.
	}
	growth := size.bytes - old.bytes
	e := Edit{
		Source:      l.id(k),
		bytesBefore: old.bytes,
		Unchanged:   cause == byIdleWrite && growth == 0,
		NoAccess:    cause == byFieldExpiry,
	}
	if cause == byMover {
		e.Creates = growth > 0
		e.ifMissing = Content{Length: growth, Opaque: true}
	} else if alone, creates := l.resultIfMissing(c, k); creates {
		e.Creates = true
		e.ifMissing = l.contentOf(alone)
		e.rebuilds = valueBytes(alone) >= size.inModel
	}
	e.Refusable = e.Creates || growth > 0
	l.noteEdit(k, info, size, e)
}

// stretched is the bytes of a string after APPEND or SETRANGE. When the string outgrows its block,
// Redis takes a block with as much again to spare, up to a megabyte.
func (l *logReader) stretched(old valueSize, info engine.KeyInfo) int {
	const mostSpare = 1 << 20
	surplus := l.snapshot.surplusPerKey()
	if valueBytes(info) <= max(old.inModel, old.bytes-surplus) {
		return old.bytes
	}
	block := Content{Length: min(info.Len+min(info.Len, mostSpare), snapshot.MaxValueBytes)}
	return max(l.sizer.sizeOf(info.Name, block)-headSize(info.Name, false)+surplus, old.bytes)
}

// resultIfMissing is what a command makes of a key that is not there.
func (l *logReader) resultIfMissing(c loggedCommand, k Key) (info engine.KeyInfo, creates bool) {
	if c.words == nil || commandsByName()[c.name].Group == "blocking" {
		return info, false
	}
	if c.name == "SETRANGE" { // Running SETRANGE would fill all the bytes before the offset, each time.
		offset, _ := strconv.Atoi(c.words[2])
		if c.words[3] == "" {
			return info, false
		}
		size := l.sizer.sizeOf(k.Name, Content{Length: offset + len(c.words[3])})
		return engine.KeyInfo{Name: k.Name, Size: int64(size)}, true
	}
	l.blank.AdvanceTo(l.model.Now())
	l.blank.Send(c.db, c.words...)
	info, creates = l.blank.Inspect(k.DB, k.Name)
	l.blank.Send(k.DB, "DEL", k.Name)
	if l.blank.State().Keys > 0 {
		l.blank.Send(0, "FLUSHALL")
	}
	return info, creates
}

func (l *logReader) noteEdit(k Key, info engine.KeyInfo, size valueSize, e Edit) {
	l.note(Change, k, Content{Length: size.bytes, TTL: l.ttlOf(info), Opaque: true})
	l.feed.attach(e)
	l.remember(k, info, size)
}
