package trace

import "keyfall/engine"

// With a snapshot, the log's writes change the values that the dump has.

// begin makes the model as the first command of the log comes.
func (l *logReader) begin(at int64) {
	l.start = at
	l.model = NewServer(0, at)
	l.blank = NewServer(0, at)
	if l.snapshot == nil {
		return
	}
	l.snapshot.startAt(at)
	for _, k := range l.snapshot.keys {
		if k.Value.TimedFields { // The hash shrinks whether or not the log names it.
			l.timedFields = true
			l.load(k.Name)
		}
	}
}

// stateOf returns what is known of a key, or nil. A key of the dump is known from its first mention.
func (l *logReader) stateOf(k Key) *keyState {
	if id, seen := l.ids[k]; seen {
		return &l.states[id]
	}
	dumped := l.snapshot.find(k)
	if dumped == nil {
		return nil
	}
	met := &l.states[l.register(k)]
	*met = keyState{
		until:     dumped.Content.Deadline(l.start),
		valueSize: valueSize{bytes: dumped.Length, entries: dumped.Entries},
		unloaded:  dumped,
	}
	return met
}

// load gives the model a key's value from the dump, unless the log has replaced or deleted it.
func (l *logReader) load(k Key) {
	known := l.stateOf(k)
	if known == nil || known.unloaded == nil || l.absent(k) {
		return
	}
	dumped := known.unloaded
	known.unloaded = nil
	stored := engine.Stored{Name: k.Name, Type: dumped.Type, Deadline: known.until}
	stored.Elements = dumped.Value.Elements(l.snapshot.shift)
	if stored.Elements == nil || l.model.Restore(k.DB, stored) != nil {
		l.addOpaque(k, dumped.Type, known.until)
	}
	if info, there := l.model.Inspect(k.DB, k.Name); there {
		known.valueSize = newValueSize(known.bytes, valueBytes(info))
		known.entries = dumped.Entries
		known.hash = info.Type == "hash"
	}
}

// addOpaque stands in for a stream, a module's value, or a value that is too large for the model.
// The key can be renamed and given a TTL. If the model is full, the next write says so.
func (l *logReader) addOpaque(k Key, typeName string, deadline int64) {
	_ = l.model.Restore(k.DB, engine.Stored{Name: k.Name, Type: typeName, Deadline: deadline, Bytes: 1})
}

// loadKeysOf loads the keys that a write depends on.
func (l *logReader) loadKeysOf(spec *commandSpec, c loggedCommand) {
	if l.snapshot == nil {
		return
	}
	for _, name := range spec.keys.In(c.words[1:]) {
		l.load(Key{DB: c.db, Name: name})
		if c.name != "MOVE" && c.name != "COPY" {
			continue
		}
		for db := range engine.Databases { // The name may be taken where the key is going.
			l.load(Key{DB: db, Name: name})
		}
	}
}
