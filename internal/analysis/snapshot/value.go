package snapshot

import (
	"bytes"
	"encoding/binary"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/redis/rdb"
)

// A Value is the elements of a key in one block of bytes. An engine would need many times the memory,
// so it gets a key only when a log writes to it.
type Value struct {
	TimedFields bool

	bytes    []byte
	tooLarge bool // No engine could hold the value, so its bytes are not kept.
}

// MaxValueBytes is the engine's limit on a string.
const MaxValueBytes = 64 << 20

// reset empties the value, and keeps its room.
func (v *Value) reset() { *v = Value{bytes: v.bytes[:0]} }

func (v *Value) addDumped(typeName string, e *rdb.Element) {
	var room [32]byte
	switch typeName {
	case "zset":
		v.add(e.Text, strconv.AppendFloat(room[:0], e.Score, 'g', -1, 64), 0)
	case "hash":
		v.add(e.Text, e.Value, e.Deadline)
	default:
		v.add(e.Text, nil, 0)
	}
}

func (v *Value) add(text, value []byte, deadline int64) {
	if v.tooLarge || len(v.bytes)+len(text)+len(value) > MaxValueBytes {
		*v = Value{bytes: v.bytes[:0], tooLarge: true}
		return
	}
	for _, number := range []int64{int64(len(text)), int64(len(value)), deadline} {
		v.bytes = binary.AppendVarint(v.bytes, number)
	}
	v.bytes = append(v.bytes, text...)
	v.bytes = append(v.bytes, value...)
	v.TimedFields = v.TimedFields || deadline != 0
}

// copyWithin is an empty value if the copy would take more than so many bytes.
func (v *Value) copyWithin(room int) Value {
	if len(v.bytes) == 0 || len(v.bytes) > room {
		return Value{}
	}
	return Value{bytes: bytes.Clone(v.bytes), TimedFields: v.TimedFields}
}

// Elements unpacks the value, or is nil if the value was not kept. shift is added to the deadlines of fields.
func (v *Value) Elements(shift int64) (all []engine.Element) {
	rest := v.bytes
	number := func() int64 {
		n, width := binary.Varint(rest)
		rest = rest[width:]
		return n
	}
	word := func(length int64) string {
		taken := string(rest[:length])
		rest = rest[length:]
		return taken
	}
	for len(rest) > 0 {
		textLength := number()
		valueLength := number()
		element := engine.Element{Deadline: number()}
		if element.Deadline != 0 {
			element.Deadline = max(min(element.Deadline, engine.MaxTime)+shift, 1)
		}
		element.Text = word(textLength)
		element.Value = word(valueLength)
		all = append(all, element)
	}
	return all
}
