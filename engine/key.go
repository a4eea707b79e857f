package engine

import "math"

// A key is a name, its value, and what Redis remembers in order to expire and evict it.
type key struct {
	name string
	next [2]*key // the rest of the key's bucket, in each table
	hash uint32
	id   uint32 // a number that counts up as keys are created, to give views a steady order
	value

	deadline int64
	ttlSetAt int64  // when the TTL was given, for drawing the countdown
	usedAt   int64  // the last access, for telling the key's story
	stamp    uint32 // the LRU clock at the last access (under LRM, change), or the LFU clock if counted
	size     uint32 // the key's share of used_memory
	count    uint32 // the key and its elements, for keyfall's limit on those
	counter  uint8  // the LFU counter
	counted  bool   // The stamp and the counter were last written under LFU.
	usedBy   uint16 // the index of the last command to use the key, for telling the key's story
}

// noCommand is the usedBy of a key that was loaded.
const noCommand = math.MaxUint16

// A value is a string or, if items is set, a collection. Two more forms save keyfall time and
// memory: items may be a string's buffer (buffer.go), or mark text as a tiny collection (compact.go).
type value struct {
	text  string
	items interface{ typeName() string }
}

// A collection is a list, set, hash or sorted set. An empty one is never left in the keyspace.
type collection interface {
	typeName() string
	len() int
	// bytes is its size by the model in size.go, without the key's. It takes constant time.
	bytes() int64
	clone() collection
	// elements returns the first n elements, members or field names, in the type's own order.
	elements(n int) []string
}

func (v value) typeName() string {
	if v.items == nil {
		return "string"
	}
	return v.items.typeName()
}

func (v value) isString() bool {
	_, buffered := v.items.(*buffer)
	return v.items == nil || buffered
}

// collection is for looking at a value that is no string. It may be a copy.
func (v value) collection() collection {
	if kind, isCompact := v.items.(compact); isCompact {
		return kind.expand(v.text)
	}
	return v.items.(collection)
}

// length counts the bytes of a string, or the elements of a collection.
func (v value) length() int {
	switch items := v.items.(type) {
	case nil:
		return len(v.text)
	case *buffer:
		return len(items.data)
	}
	return v.collection().len()
}

func (v *value) clone() value {
	if items, ok := v.items.(collection); ok {
		return value{items: items.clone()}
	}
	v.closeBuffer()
	return *v // text never changes, so it can be shared
}

// dead says whether a command would find the key expired. It lives through the millisecond of
// its deadline.
func (k *key) dead(now int64) bool { return k.deadline != 0 && now > k.deadline }
