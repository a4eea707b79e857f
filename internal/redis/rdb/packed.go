package rdb

import (
	"encoding/binary"
	"strconv"
)

// Small collections are stored as one string, in a form that has changed over the years.

// A block is what is left of such a string.
type block struct {
	in   *input
	rest []byte
	form string
}

func (b *block) next(n int) []byte {
	b.in.expect(n >= 0 && n <= len(b.rest), b.form)
	taken := b.rest[:n]
	b.rest = b.rest[n:]
	return taken
}

func (b *block) byte() byte  { return b.next(1)[0] }
func (b *block) uint32() int { return int(binary.LittleEndian.Uint32(b.next(4))) }

const endMark = 0xff

// A form goes through the items of a packed string. An item is good only until the next.
type form func(in *input, packed []byte, item func([]byte))

func listpack(in *input, packed []byte, item func([]byte)) {
	b := block{in, packed, "listpack"}
	in.expect(b.uint32() == len(packed), b.form)
	b.next(2)
	for {
		before := len(b.rest)
		switch first := b.byte(); {
		case first == endMark:
			return
		case first < 0x80:
			item(in.digits(int64(first)))
		case first < 0xc0:
			item(b.next(int(first & 0x3f)))
		case first < 0xe0:
			item(in.digits((int64(first)<<8 | int64(b.byte())) << 51 >> 51))
		case first < 0xf0:
			item(b.next(int(first&0x0f)<<8 | int(b.byte())))
		case first == 0xf0:
			item(b.next(b.uint32()))
		default:
			in.expect(first <= 0xf4, b.form)
			item(in.digits(signed(b.next([]int{2, 3, 4, 8}[first-0xf1]))))
		}
		b.next(backLength(before - len(b.rest)))
	}
}

// backLength is the bytes in which an item repeats its size, for walking backwards.
func backLength(size int) (bytes int) {
	for _, most := range [...]int{127, 16382, 2097150, 268435454} {
		bytes++
		if size <= most {
			return bytes
		}
	}
	return bytes + 1
}

func ziplist(in *input, packed []byte, item func([]byte)) {
	b := block{in, packed, "ziplist"}
	in.expect(b.uint32() == len(packed), b.form)
	b.next(6)
	for {
		if previous := b.byte(); previous == endMark {
			return
		} else if previous == 0xfe {
			b.next(4)
		}
		switch first := b.byte(); {
		case first < 0x40:
			item(b.next(int(first)))
		case first < 0x80:
			item(b.next(int(first&0x3f)<<8 | int(b.byte())))
		case first == 0x80:
			item(b.next(int(binary.BigEndian.Uint32(b.next(4)))))
		case first > 0xf0 && first < 0xfe:
			item(in.digits(int64(first&0x0f) - 1))
		default:
			width := [256]int{0xfe: 1, 0xc0: 2, 0xf0: 3, 0xd0: 4, 0xe0: 8}[first]
			in.expect(width > 0, b.form)
			item(in.digits(signed(b.next(width))))
		}
	}
}

func zipmap(in *input, packed []byte, item func([]byte)) {
	b := block{in, packed, "zipmap"}
	length := func(first byte) int {
		if first == 0xfe {
			return b.uint32()
		}
		return int(first)
	}
	b.byte()
	for first := b.byte(); first != endMark; first = b.byte() {
		item(b.next(length(first)))
		size := length(b.byte())
		spare := int(b.byte())
		item(b.next(size))
		b.next(spare)
	}
}

func intset(in *input, packed []byte, item func([]byte)) {
	b := block{in, packed, "intset"}
	width, count := b.uint32(), b.uint32()
	in.expect((width == 2 || width == 4 || width == 8) && width*count == len(b.rest), b.form)
	for range count {
		item(in.digits(signed(b.next(width))))
	}
}

func (in *input) digits(n int64) []byte { return strconv.AppendInt(in.number[:0], n, 10) }
