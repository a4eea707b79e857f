package rdb

// The values that keyfall does not model are only measured.

// stream reads one of the five layouts that streams have had, each of which adds to the last.
func stream(layout int) func(*reader) {
	return func(r *reader) {
		for range r.length() {
			r.skipString()
			r.readBlock()
		}
		r.key.Count = int64(min(r.length(), 1<<40))
		r.skipLengths(2 + since(layout, 2, 5))
		for range r.length() {
			r.skipGroup(layout)
		}
		if layout >= 4 {
			r.skipProducers()
		}
	}
}

// since is n from the first layout on, and 0 in older layouts.
func since(layout, first, n int) int {
	if layout < first {
		return 0
	}
	return n
}

const idBytes, timeBytes = 16, 8

// skipGroup counts a consumer group, its pending entries and its consumers.
func (r *reader) skipGroup(layout int) {
	r.key.Groups.Groups++
	r.skipString()
	r.skipLengths(2 + since(layout, 2, 1))
	for range r.length() {
		r.next(idBytes + timeBytes)
		r.length()
		r.key.Groups.Pending++
	}
	for range r.length() {
		r.key.Groups.Consumers++
		r.skipString()
		r.next(timeBytes + since(layout, 3, timeBytes))
		r.skipIDs()
	}
	if layout >= 5 {
		r.skipIDs()
	}
}

func (r *reader) skipIDs() {
	for range r.length() {
		r.next(idBytes)
	}
}

func (r *reader) skipProducers() {
	r.skipLengths(2)
	for range r.length() {
		r.skipString()
		for range r.length() {
			r.skipString()
			r.skipLengths(2)
		}
	}
	r.skipLengths(2)
}

func (r *reader) skipArray() {
	count := r.length()
	if r.length() == 1 {
		r.length()
	}
	for range count {
		r.length()
		if tag := r.length(); tag == 1 || tag == 2 {
			r.next(8)
		} else {
			r.skipText()
		}
		r.key.Count++
	}
}

// skipModuleValue needs no module, since each part says what it is.
func (r *reader) skipModuleValue() {
	const (
		end = iota
		signed
		unsigned
		float
		double
		text
	)
	for part := r.length(); part != end; part = r.length() {
		switch part {
		case signed, unsigned:
			r.length()
			r.key.Count++
		case float:
			r.next(4)
			r.key.Count++
		case double:
			r.next(8)
			r.key.Count++
		default:
			r.expect(part == text, "module")
			r.skipText()
		}
	}
}

func (r *reader) skipText() {
	r.skipString()
	r.key.Bytes += int64(len(r.block))
}

// moduleName is the nine letters of six bits that a module's id starts with.
func moduleName(id uint64) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	name := make([]byte, 9)
	for i := range name {
		name[i] = letters[id>>(58-6*i)&63]
	}
	return string(name)
}
