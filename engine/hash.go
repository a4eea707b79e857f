package engine

import "github.com/tidwall/btree"

// A hash keeps its fields in the order they came. Redis does so only while the hash is small.
type hash struct {
	memberTable[hashField]
	encoding
	timed    *btree.BTreeG[timedField] // nil until a field gets a TTL
	queuedAt int64                     // the deadline that the reaper has the hash under, or 0
}

type hashField struct {
	text     string
	deadline int64
}

type timedField struct {
	deadline int64
	name     string
}

// dead follows the same rule as for a key.
func (f *hashField) dead(now int64) bool { return f.deadline != 0 && now > f.deadline }

func newHash() *hash { return &hash{} }

func (h *hash) typeName() string { return "hash" }

func (h *hash) bytes() int64 { return h.hashBytes(h.len(), h.timedFields(), h.timed != nil) }

func (h *hash) clone() collection {
	twin := &hash{memberTable: h.copy(), encoding: h.encoding}
	if h.timed != nil {
		twin.timed = h.timed.Copy()
	}
	return twin
}

// put sets a field's text, and leaves its deadline alone.
func (h *hash) put(name, text string) {
	h.count(text)
	if f := h.find(name); f != nil {
		h.discount(f.text)
		f.text = text
		return
	}
	h.count(name)
	h.insert(name, hashField{text: text})
	h.growPast(maxPackedFields, h.len())
}

func (h *hash) remove(name string) bool {
	f := h.find(name)
	if f == nil {
		return false
	}
	h.setDeadline(name, 0)
	h.discount(name)
	h.discount(f.text)
	h.delete(name)
	if h.timed != nil && h.shrankSmall() {
		h.indexDeadlines()
	}
	return true
}

// indexDeadlines builds timed anew.
func (h *hash) indexDeadlines() {
	h.timed = newIndex(func(a, b timedField) bool {
		return a.deadline < b.deadline || a.deadline == b.deadline && a.name < b.name
	})
	for s := range h.all() {
		if s.value.deadline != 0 {
			h.timed.Set(timedField{s.value.deadline, s.name})
		}
	}
}

// setDeadline gives a stored field a deadline, or none for 0, and returns the one it had.
func (h *hash) setDeadline(name string, deadline int64) (old int64) {
	f := h.find(name)
	old = f.deadline
	f.deadline = deadline
	if old != 0 {
		h.timed.Delete(timedField{old, name})
	}
	if deadline == 0 {
		return old
	}
	if h.timed == nil {
		h.indexDeadlines()
	}
	h.timed.Set(timedField{deadline, name})
	return old
}

// textOf is the reply for a stored field.
func (h *hash) textOf(name string) Reply { return Bulk(h.find(name).text) }
