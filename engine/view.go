package engine

import (
	"iter"
	"strings"
)

// Views look at the engine and change nothing: they expire no key, count as no access and draw
// no random number.

// State is the server at a glance.
type State struct {
	Start, Now int64
	NextCycle  int64
	Used       int64 // used_memory, as far as maxmemory counts it
	Keys       int   // the keys of all databases, dead keys included
	Config     Config
	Stats      Stats
	Overhead   int64 // the part of Used that is not data
}

// Census counts the keys of one database.
type Census struct {
	Keys        int
	WithTTL     int
	Dead        int // keys that have expired, but are still in memory
	TimedHashes int // hashes that have a field with a TTL
}

// KeyInfo is a key without its value, but for the start of a string.
type KeyInfo struct {
	Name     string
	Type     string
	Len      int   // elements, or bytes of a string
	Size     int64 // the key's share of used_memory
	Deadline int64
	TTLSetAt int64 // when the key was given its deadline
	Dead     bool
	UsedAt   int64
	UsedBy   string
	Idle     int64 // milliseconds since the last use by the LRU clock; under LRM, since the last change
	Counter  int   // the LFU counter, after decay
	// Misread says that the policy goes by an Idle or Counter that is false, because the key's
	// use was last recorded before a switch to or from LFU.
	Misread bool

	TimedFields   int   // hash fields with a TTL
	FieldDeadline int64 // the soonest deadline of any field

	Large  bool   // A set, hash or sorted set is a hash table, and not one packed block.
	Opaque bool   // The value is not modelled, as with a stream from a dump.
	Serial uint32 // a number that counts up as keys are created
	Start  string // the first bytes of a string

	moreUsage int32 // what MEMORY USAGE says of a dump's key beyond what its Size implies
}

// startBytes is the most that KeyInfo.Start holds.
const startBytes = 48

// Element is a part of a value: the string itself, an element, a member or a field.
type Element struct {
	Text     string
	Value    string // the value of a hash field, or the score of a member
	Deadline int64  // the deadline of a hash field
}

// Now is what the clock shows.
func (e *Engine) Now() int64 { return e.now }

// State returns the server's clock, memory, settings and counters.
func (e *Engine) State() State {
	return State{
		Start:     e.start,
		Now:       e.now,
		NextCycle: e.expiry.next,
		Used:      e.used,
		Keys:      e.countKeys(),
		Config:    e.config,
		Stats:     e.stats,
		Overhead:  e.used - e.data(),
	}
}

func (e *Engine) countKeys() int {
	keys := 0
	for i := range e.dbs {
		keys += e.dbs[i].keys.len
	}
	return keys
}

// Census counts the keys of a database.
func (e *Engine) Census(db int) Census {
	d := &e.dbs[db]
	return Census{
		Keys:        d.keys.len,
		WithTTL:     d.volatile.len,
		Dead:        d.countDead(e.now),
		TimedHashes: d.timedHashes.Len(),
	}
}

// Inspect describes a stored key, dead or alive.
func (e *Engine) Inspect(db int, name string) (KeyInfo, bool) {
	k := e.dbs[db].find(name)
	if k == nil {
		return KeyInfo{}, false
	}
	return e.describe(k), true
}

// All yields every key of a database, in no useful order.
func (e *Engine) All(db int) iter.Seq[KeyInfo] {
	return func(yield func(KeyInfo) bool) {
		for k := range e.dbs[db].keys.all() {
			if !yield(e.describe(k)) {
				return
			}
		}
	}
}

// Usage is what MEMORY USAGE would reply.
func (k KeyInfo) Usage() int64 { return k.Size - Room(0, k.Deadline != 0) + int64(k.moreUsage) }

// Value returns the first n elements of a stored key.
func (e *Engine) Value(db int, name string, n int) []Element {
	k := e.dbs[db].find(name)
	if k == nil {
		return nil
	}
	if k.isString() {
		return []Element{{Text: k.wholeString()}}
	}
	var elements []Element
	items := k.collection()
	for _, text := range items.elements(n) {
		element := Element{Text: text}
		switch items := items.(type) {
		case *hash:
			element.Value = items.find(text).text
			element.Deadline = items.find(text).deadline
		case *sortedSet:
			element.Value = items.scoreOf(text).Text
		}
		elements = append(elements, element)
	}
	return elements
}

func (e *Engine) describe(k *key) KeyInfo {
	info := KeyInfo{
		Name:     k.name,
		Type:     k.typeName(),
		Len:      k.length(),
		Large:    isUnpacked(k.items),
		Size:     int64(k.size),
		Deadline: k.deadline,
		TTLSetAt: k.ttlSetAt,
		Dead:     k.dead(e.now),
		UsedAt:   k.usedAt,
		Idle:     e.idle(k) * 1000,
		Counter:  int(e.decayed(k)),
		Misread:  k.misread(e.config.Policy.Rule()),
	}
	used, usage := e.dumpSizes.extra(k)
	info.moreUsage = int32(usage - used)
	info.Serial = k.id
	if k.usedBy != noCommand {
		info.UsedBy = commands[k.usedBy].Name
	}
	if k.isString() {
		info.Start = k.substring(0, min(info.Len, startBytes))
		if info.Len > startBytes {
			info.Start = strings.Clone(info.Start) // Otherwise an event would keep the whole value alive.
		}
	}
	if k.counted && !info.Misread {
		info.Idle = int64(lruClock(e.now)-lruClock(k.usedAt)) * 1000 // No policy goes by Idle now, so Idle can be the truth.
	}
	_, info.Opaque = k.items.(*opaque)
	if info.Opaque {
		info.Len = 0
	}
	if h, isHash := k.items.(*hash); isHash && h.timedFields() > 0 {
		info.TimedFields = h.timedFields()
		info.FieldDeadline = h.soonest()
	}
	return info
}
