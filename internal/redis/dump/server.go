package dump

import (
	"fmt"
	"slices"

	"keyfall/engine"
)

// A server is how one release of Redis or Valkey lays its keys out in memory. The figures come from
// used_memory on real servers, and the grid in internal/analysis/inspect holds the forecasts to them.
type server struct {
	name  string
	since version

	emptyBytes int64 // what the server takes with no key, once it has run a few commands

	naming naming
	// keyTable finds a key by its name. The keys with a TTL have a second table.
	keyTable tableKind
	// The key table shrinks once it has sparse places for each key.
	shrinking engine.Shrinking
	sparse    int64
	// sharesIntegers says that small numbers may take no memory of their own.
	sharesIntegers bool

	tableBytes                     int64 // the header of a collection's table
	setTable, hashTable, zsetTable tableKind
	// joinsFields and joinsMembers say that a field and its value, or a member and its score, share an allocation.
	joinsFields, joinsMembers bool
	// packsLists says that a list of one block needs no chain.
	packsLists bool
	// roundsBlocks says that MEMORY USAGE counts what the allocator adds to a block.
	roundsBlocks bool

	streamBytes  int64 // the size of an empty stream
	pendingBytes int64 // the size of an entry that nobody has acknowledged
}

// A naming says where a key's name is kept.
type naming int

const (
	nameApart        naming = iota // in an allocation of its own
	nameInNode                     // in the node of the table
	nameInObject                   // with the value's header, and so is the deadline
	nameInSlimObject               // likewise, and a short string takes the place of the header's pointer
)

// A version is a major and a minor number.
type version [2]int

// serverNamed takes a name such as "Redis 7.2.11". A dump that gives no version is from before Redis 3.2.
func serverNamed(title string) server {
	var name string
	var made version
	_, _ = fmt.Sscanf(title, "%s %d.%d", &name, &made[0], &made[1]) // What is missing stays 0.
	found := servers[0]
	for _, s := range servers {
		if s.name == name && slices.Compare(s.since[:], made[:]) <= 0 {
			found = s
		}
	}
	return found
}

// head is the allocations that hold a key's name and the header of its value.
func (s *server) head(name int64, timed bool) int64 {
	switch s.naming {
	case nameApart:
		return 3*pointerBytes + engine.Allocation(textBytes(name)) + objectBytes
	case nameInNode:
		return engine.Allocation(2*pointerBytes+1+textBytes(name)) + objectBytes
	}
	return engine.Allocation(namedObject(name, timed))
}

func namedObject(name int64, timed bool) int64 {
	const longName = 128 // A name this long has room for a deadline from the start.
	bytes := objectBytes + 1 + textBytes(name)
	if timed || name >= longName {
		bytes += pointerBytes
	}
	return bytes
}

// text is a whole key whose value is a string, and no integer. A short string shares its header's allocation.
func (s *server) text(name int64, timed bool, length int64) int64 {
	value := growableTextBytes(length)
	switch s.naming {
	case nameApart, nameInNode:
		if length <= 44 {
			return s.head(name, timed) - objectBytes + engine.Allocation(objectBytes+value)
		}
	case nameInObject:
		if name+length <= 41 {
			return engine.Allocation(namedObject(name, timed) + value)
		}
	case nameInSlimObject:
		if whole := namedObject(name, timed) - pointerBytes + value; whole <= 128 {
			return engine.Allocation(whole)
		}
	}
	return s.head(name, timed) + engine.Allocation(textBytes(length))
}

// ttlNode is a key's node in the table of TTLs, on servers that give each key a node.
// MEMORY USAGE does not count it.
func (s *server) ttlNode(timed bool) int64 {
	if !timed || s.keyTable != chained {
		return 0
	}
	return 3 * pointerBytes
}

// field is one field of a hash that is a table, with its value.
func (s *server) field(name, value int64) int64 {
	if !s.joinsFields {
		return engine.Allocation(textBytes(name)) + engine.Allocation(textBytes(value))
	}
	if both := textBytes(name) + growableTextBytes(value); both <= 128 {
		return engine.Allocation(both)
	}
	return engine.Allocation(pointerBytes+growableTextBytes(name)) + engine.Allocation(textBytes(value))
}

// member is one member of a sorted set that is a skip list. A quarter of the nodes of each level
// reach the next, so this is an average.
func (s *server) member(length int64) float64 {
	const levels, levelBytes = 6, 16
	fixed := int64(3 * pointerBytes)
	apart := engine.Allocation(textBytes(length))
	if s.joinsMembers {
		fixed = 2*pointerBytes + textBytes(length)
		apart = 0
	}
	bytes, share := float64(apart), 0.75
	for level := range int64(levels) {
		bytes += share * float64(engine.Allocation(fixed+levelBytes*(level+1)))
		share /= 4
	}
	return bytes
}
