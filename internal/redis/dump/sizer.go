package dump

import (
	"bytes"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/redis/rdb"
)

// A sizer works out the Size of one key from its parts, and keeps none of them.
type sizer struct {
	server   *server
	typeName string

	blocks      int64
	packed      Size  // the size of all the blocks
	lastBlock   int64 // the bytes of the last block
	elements    int64
	timedFields int64
	loose       float64 // the bytes of the elements that are in no block

	length    int64 // a string's length
	isInteger bool
	isSmall   bool // The string is an integer that the server may share.
	isSparse  bool // The string is a HyperLogLog in its small form, which grows in place.
}

func (s *sizer) addBlock(b rdb.Block) {
	s.blocks++
	s.lastBlock = b.Bytes
	bytes := engine.Allocation(b.Bytes)
	s.packed.Bytes += bytes
	if !s.server.roundsBlocks {
		s.packed.Unreported += bytes - b.Bytes
	}
	if s.blocks > 1 { // A list's ends are never compressed.
		s.packed.Compressible += max(bytes-engine.Allocation(b.Compressed), 0)
	}
}

func (s *sizer) addElement(e *rdb.Element) {
	s.elements++
	if e.Deadline != 0 {
		s.timedFields++
	}
	length := int64(len(e.Text))
	switch {
	case s.blocks > 0:
	case s.typeName == "string":
		s.addString(e.Text)
	case s.typeName == "hash":
		s.loose += float64(s.server.field(length, int64(len(e.Value))))
	case s.typeName == "zset":
		s.loose += s.server.member(length)
	default:
		s.loose += float64(engine.Allocation(textBytes(length)))
	}
}

func (s *sizer) addString(text []byte) {
	const longestInteger, sharedIntegers = 20, 10_000
	s.length = int64(len(text))
	s.isSparse = bytes.HasPrefix(text, []byte("HYLL\x01"))
	if s.length == 0 || s.length > longestInteger || text[0] > '9' {
		return
	}
	n, err := strconv.ParseInt(string(text), 10, 64)
	var room [longestInteger]byte
	s.isInteger = err == nil && bytes.Equal(strconv.AppendInt(room[:0], n, 10), text)
	s.isSmall = s.isInteger && 0 <= n && n < sharedIntegers
}

// size is the Size of the whole key, once all its parts have been added.
func (s *sizer) size(k *rdb.Key) Size {
	name := int64(len(k.Name))
	timed := k.Deadline != 0
	node := s.server.ttlNode(timed)
	size := Size{Bytes: node, Unreported: node}
	if s.typeName == "string" && !s.isInteger {
		size.Bytes += s.server.text(name, timed, s.length)
		size.Spare = s.roomToGrow()
		size.Bytes += size.Spare
		return size
	}
	size.Bytes += s.server.head(name, timed)
	return size.Plus(s.value(k))
}

func (s *sizer) value(k *rdb.Key) Size {
	switch {
	case s.typeName == "string":
		return s.integer(k)
	case s.typeName == "stream":
		return s.stream(k.Groups)
	case s.typeName == "array":
		const arrayBytes, elementBytes = 130, 14
		return Size{Bytes: arrayBytes + elementBytes*k.Count + k.Bytes + k.Bytes/10}
	case k.Opaque: // Only the module knows what more it needs.
		return Size{Bytes: k.Bytes + pointerBytes*k.Count}
	case s.typeName == "list":
		return s.list()
	case s.blocks > 0:
		return s.packed.Plus(s.packedFieldTTLs())
	case s.typeName == "set":
		return s.table(s.server.setTable)
	case s.typeName == "hash":
		return s.table(s.server.hashTable).Plus(s.fieldTTLs())
	}
	const skipListBytes = 16 + 32 + 640 // A skip list's first node has every level.
	return s.table(s.server.zsetTable).Plus(Size{Bytes: skipListBytes})
}

// roomToGrow is what a sparse HyperLogLog may have set aside: as much again, at most.
func (s *sizer) roomToGrow() int64 {
	if !s.isSparse {
		return 0
	}
	return engine.Allocation(textBytes(2*s.length)) - engine.Allocation(textBytes(s.length))
}

// integer takes back the header of a small number, which all keys with that number share. Under
// LRU and LFU each key needs a header of its own for its use, but only if there is a limit.
func (s *sizer) integer(k *rdb.Key) Size {
	switch {
	case !s.isSmall || !s.server.sharesIntegers:
		return Size{}
	case k.Idle >= 0 || k.Counter >= 0:
		return Size{Spare: objectBytes, Shareable: 1}
	}
	return Size{Bytes: -objectBytes, Unreported: -objectBytes}
}

func (s *sizer) list() Size {
	const chainBytes, nodeBytes = 40, 40
	if s.blocks == 0 { // Before Redis 3.2 a long list had a node for each element.
		return Size{Bytes: int64(s.loose) + s.elements*(3*pointerBytes+objectBytes)}
	}
	if s.blocks == 1 && s.server.packsLists {
		return s.packed
	}
	return s.packed.Plus(Size{Bytes: chainBytes + nodeBytes*s.blocks})
}

func (s *sizer) table(kind tableKind) Size {
	outgrown := kind.outgrown(s.elements)
	buckets := kind.buckets(s.elements)
	table := s.server.tableBytes + buckets + kind.nodes(buckets, s.elements) + outgrown
	chance := kind.nodesByChance(s.elements)
	return Size{Bytes: table + chance + int64(s.loose), Spare: outgrown + 2*chance}
}

func (s *sizer) packedFieldTTLs() Size {
	if s.timedFields == 0 {
		return Size{}
	}
	return Size{Bytes: 32}
}

func (s *sizer) fieldTTLs() Size {
	if s.timedFields == 0 {
		return Size{}
	}
	return Size{Bytes: 32 + 18*s.timedFields}
}

// stream counts the room that a server sets aside for the entries to come. A server that has loaded
// the stream from a dump has set none aside.
func (s *sizer) stream(groups rdb.StreamGroups) Size {
	const setAside = 4096
	const (
		nodeBytes     = 32
		groupBytes    = 150
		consumerBytes = 112
	)
	size := Size{Bytes: s.packed.Bytes + s.server.streamBytes + nodeBytes*s.blocks}
	size.Bytes += groupBytes*groups.Groups + consumerBytes*groups.Consumers
	pending := s.server.pendingBytes * groups.Pending
	size.Bytes += pending
	size.Spare = pending / 2 // Ids from one millisecond share most of their place in the tree.
	if s.blocks > 0 {
		room := max(setAside-engine.Allocation(s.lastBlock), 0)
		size = size.Plus(Size{Bytes: room, Spare: room})
	}
	return size
}
