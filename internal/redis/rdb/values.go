package rdb

import (
	"math"
	"strconv"

	"keyfall/internal/text"
)

// An encoding is one of the ways in which a value of some type is stored.
type encoding struct {
	typeName string
	read     func(*reader)
}

// encodings has a row for each type byte that may stand before a key.
var encodings = [...]encoding{
	0:  {"string", (*reader).readText},
	1:  {"list", counted((*reader).readText)},
	2:  {"set", counted((*reader).readText)},
	3:  {"zset", counted((*reader).readOldMember)},
	4:  {"hash", counted((*reader).readField)},
	5:  {"zset", counted((*reader).readMember)},
	7:  {"module", (*reader).skipModuleValue},
	9:  {"hash", packed(zipmap, 2)},
	10: {"list", packed(ziplist, 1)},
	11: {"set", packed(intset, 1)},
	12: {"zset", packed(ziplist, 2)},
	13: {"hash", packed(ziplist, 2)},
	14: {"list", counted(packed(ziplist, 1))},
	15: {"stream", stream(1)},
	16: {"hash", packed(listpack, 2)},
	17: {"zset", packed(listpack, 2)},
	18: {"list", counted((*reader).readNode)},
	19: {"stream", stream(2)},
	20: {"set", packed(listpack, 1)},
	21: {"stream", stream(3)},
	22: {"hash", counted((*reader).readValkeyField)},
	24: {"hash", (*reader).readTimedFields},
	25: {"hash", (*reader).readPackedTimedFields},
	26: {"stream", stream(4)},
	27: {"stream", stream(5)},
	28: {"array", (*reader).skipArray},
}

func (r *reader) readKey(op byte) error {
	const valkeyHash, valkeysLast = 22, 22
	unknown := int(op) >= len(encodings) || encodings[op].read == nil
	ofAnotherServer := op == valkeyHash && !r.valkey || op > valkeysLast && r.valkey
	if unknown || ofAnotherServer {
		r.at--
		r.fail(text.DumpUnknownType.With(text.N(int(op))))
	}
	k, how := &r.key, encodings[op]
	k.Name = r.string(k.Name)
	k.Type = how.typeName
	r.element.Deadline = 0
	k.Bytes, k.Count = 0, 0 // A module's own data may have come before the key.
	k.Opaque = k.Type == "stream" || k.Type == "array" || k.Type == "module"
	if k.Type == "module" {
		k.Type = moduleName(r.length())
	}
	r.visitor.Begin(&r.header, k)
	how.read(r)
	return r.visitor.End(k)
}

// counted reads a number, and then so many parts.
func counted(read func(*reader)) func(*reader) {
	return func(r *reader) {
		for range r.length() {
			read(r)
		}
	}
}

func (r *reader) readText() {
	r.element.Text = r.string(r.element.Text)
	r.visitor.Element(&r.element)
}

func (r *reader) readPair() {
	r.element.Text = r.string(r.element.Text)
	r.element.Value = r.string(r.element.Value)
}

func (r *reader) readField() {
	r.readPair()
	r.visitor.Element(&r.element)
}

func (r *reader) readValkeyField() {
	r.readPair()
	r.element.Deadline = max(int64(r.uint64()), 0)
	r.visitor.Element(&r.element)
}

func (r *reader) readTimedFields() {
	least := int64(r.uint64())
	for range r.length() {
		r.element.Deadline = int64(r.length())
		if r.element.Deadline != 0 {
			r.element.Deadline += least - 1
		}
		r.readField()
	}
}

func (r *reader) readPackedTimedFields() {
	r.uint64()
	packed(listpack, 3)(r)
}

func (r *reader) giveMember(score float64) {
	r.expect(!math.IsNaN(score), "score")
	r.element.Score = score
	r.visitor.Element(&r.element)
}

func (r *reader) readMember() {
	r.element.Text = r.string(r.element.Text)
	r.giveMember(math.Float64frombits(r.uint64()))
}

// readOldMember reads a score that is written as text. Three lengths stand for special scores.
func (r *reader) readOldMember() {
	r.element.Text = r.string(r.element.Text)
	if length := r.byte(); length >= 253 {
		r.giveMember([]float64{math.NaN(), math.Inf(1), math.Inf(-1)}[length-253])
	} else {
		r.giveMember(r.score(r.next(int(length))))
	}
}

func (r *reader) score(digits []byte) float64 {
	score, err := strconv.ParseFloat(string(digits), 64)
	r.expect(err == nil, "score")
	return score
}

// readNode reads a part of a list: one large element, or many that are packed.
func (r *reader) readNode() {
	const plain = 1
	if r.length() == plain {
		r.readBlock()
		r.element.Text = append(r.element.Text[:0], r.block...)
		r.visitor.Element(&r.element)
	} else {
		packed(listpack, 1)(r)
	}
}

func (r *reader) readBlock() {
	start := r.offset()
	r.skipString()
	r.visitor.Block(Block{Bytes: int64(len(r.block)), Compressed: r.offset() - start})
}

// packed reads a string in which each element takes so many items: text, value or score, deadline.
func packed(items form, width int) func(*reader) {
	return func(r *reader) {
		r.readBlock()
		e, place := &r.element, 0
		items(&r.input, r.block, func(item []byte) {
			switch {
			case place == 0:
				e.Text = append(e.Text[:0], item...)
			case place == 2:
				e.Deadline, _ = strconv.ParseInt(string(item), 10, 64)
			case r.key.Type == "zset":
				e.Score = r.score(item)
				r.expect(!math.IsNaN(e.Score), "score")
			default:
				e.Value = append(e.Value[:0], item...)
			}
			place++
			if place == width {
				place = 0
				r.visitor.Element(e)
			}
		})
		r.expect(place == 0, r.key.Type)
	}
}
