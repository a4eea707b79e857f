package lab

import "keyfall/engine"

// With a snapshot, the log's writes change the values that the dump has.

// begin makes the model as the first command of the log comes.
func (l *logReader) begin(at int64) {
	l.start = at
	l.model = newServer(0, at)
	l.blank = newServer(0, at)
	if l.snapshot == nil {
		return
	}
	for _, k := range l.snapshot.keys {
		if k.value.timedFields { // the hash shrinks whether or not the log names it
			l.timedFields = true
			l.load(k.key)
		}
	}
}

// meet returns what is known of a key, or nil. A key of the dump is known from its first mention.
func (l *logReader) meet(k key) *life {
	if id, seen := l.ids[k]; seen {
		return &l.lives[id]
	}
	if l.snapshot == nil || l.snapshot.byName[k] == nil {
		return nil
	}
	dumped := l.snapshot.byName[k]
	met := &l.lives[l.enrol(k)]
	*met = life{
		until:    dumped.deadline(l.start),
		measure:  measure{bytes: dumped.length, entries: dumped.entries},
		unloaded: dumped,
	}
	return met
}

// load gives the model a key's value from the dump, unless the log has replaced or deleted it.
func (l *logReader) load(k key) {
	known := l.meet(k)
	if known == nil || known.unloaded == nil || l.absent(k) {
		return
	}
	dumped := known.unloaded
	known.unloaded = nil
	stored := engine.Stored{Name: k.name, Type: dumped.typeName, Deadline: known.until}
	stored.Elements = dumped.value.elements(dumped.typeName, l.start)
	if stored.Elements == nil || l.model.Restore(k.db, stored) != nil {
		l.addOpaque(k, dumped.typeName, known.until)
	}
	if info, there := l.model.Inspect(k.db, k.name); there {
		known.inModel = valueBytes(info)
		known.hash = info.Type == "hash"
	}
}

// addOpaque stands in for a stream, a module's value, or one that is too large for the model.
// The key can be renamed and given a TTL. If the model is full, the next write says so.
func (l *logReader) addOpaque(k key, typeName string, deadline int64) {
	_ = l.model.Restore(k.db, engine.Stored{Name: k.name, Type: typeName, Deadline: deadline, Bytes: 1})
}

// loadKeysOf loads the keys that a write depends on.
func (l *logReader) loadKeysOf(spec *command, c logged) {
	if l.snapshot == nil {
		return
	}
	for _, name := range spec.keys.In(c.words[1:]) {
		l.load(key{c.db, name})
		if c.name != "MOVE" && c.name != "COPY" {
			continue
		}
		for db := range engine.Databases { // the name may be taken where the key is going
			l.load(key{db, name})
		}
	}
}
