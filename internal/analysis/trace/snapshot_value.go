package trace

import (
	"encoding/binary"
	"math"
	"math/bits"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/redis/rdb"
)

// A packedValue is the elements of a dump's key in one block of bytes. An engine would need many
// times the memory, so it gets only the keys that the log writes to.
type packedValue struct {
	bytes       []byte
	timedFields bool
	tooLarge    bool // No engine could hold the value, so its bytes are not kept.
}

// maxPackedBytes is the engine's limit on a string.
const maxPackedBytes = 64 << 20

func (p *packedValue) add(e *rdb.Element, ttl int64) {
	if p.tooLarge || len(p.bytes)+len(e.Text)+len(e.Value) > maxPackedBytes {
		*p = packedValue{tooLarge: true}
		return
	}
	// Most scores end in zero bytes, which take no room once they are in front.
	score := bits.ReverseBytes64(math.Float64bits(e.Score))
	for _, number := range []uint64{uint64(len(e.Text)), uint64(len(e.Value)), score, uint64(ttl)} {
		p.bytes = binary.AppendUvarint(p.bytes, number)
	}
	p.bytes = append(p.bytes, e.Text...)
	p.bytes = append(p.bytes, e.Value...)
	p.timedFields = p.timedFields || ttl != 0
}

// elements unpacks the value. The TTLs of its fields count from start.
func (p packedValue) elements(typeName string, start int64) (all []engine.Element) {
	rest := p.bytes
	number := func() uint64 {
		n, width := binary.Uvarint(rest)
		rest = rest[width:]
		return n
	}
	word := func(length uint64) string {
		taken := string(rest[:length])
		rest = rest[length:]
		return taken
	}
	for len(rest) > 0 {
		textLength := number()
		valueLength := number()
		score := math.Float64frombits(bits.ReverseBytes64(number()))
		element := engine.Element{Deadline: Content{TTL: int64(number())}.Deadline(start)}
		element.Text = word(textLength)
		element.Value = word(valueLength)
		if typeName == "zset" {
			element.Value = strconv.FormatFloat(score, 'g', -1, 64)
		}
		all = append(all, element)
	}
	return all
}
