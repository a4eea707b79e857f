package rdb

import (
	"encoding/binary"
	"errors"
	"hash/crc64"
	"io"
	"strconv"

	"keyfall/internal/text"
)

const (
	bufferBytes = 256 << 10
	// maxString is the longest string that Redis stores by default.
	maxString = 512 << 20
)

// jones is the polynomial of Redis's CRC-64.
var jones = crc64.MakeTable(0x95AC9329AC4BC9B5)

// input is the file's bytes, with the place and the checksum so far.
type input struct {
	from   io.Reader
	buffer []byte
	at     int   // the place of the next byte in the buffer
	before int64 // how many bytes came before the buffer
	summed int   // how much of the buffer the sum covers
	sum    uint64

	packed []byte   // room for a compressed string
	number [24]byte // room for the digits of a packed integer
}

// An Error says why a file cannot be read as a dump, and at which byte.
type Error struct {
	Cause  text.Text
	Offset int64
}

func (e *Error) Error() string {
	return text.DumpBroken.With(text.Plain("dump"), e.Cause, text.N(e.Offset)).Error()
}

func (in *input) offset() int64 { return in.before + int64(in.at) }

// fail panics, so that the readers of each part read as the format does. Read recovers.
func (in *input) fail(cause text.Text) { panic(&Error{cause, in.offset()}) }

// expect fails, and names the damaged part, unless the condition holds.
func (in *input) expect(holds bool, part string) {
	if !holds {
		in.fail(text.DumpDamaged.With(text.Plain(part)))
	}
}

// checksum brings the sum up to date. Redis's CRC has no inversion at either end, so those of
// package crc64 are undone.
func (in *input) checksum() uint64 {
	in.sum = ^crc64.Update(^in.sum, jones, in.buffer[in.summed:in.at])
	in.summed = in.at
	return in.sum
}

// fill makes n bytes available, and says whether the file had them.
func (in *input) fill(n int) bool {
	in.checksum()
	left := copy(in.buffer[:cap(in.buffer)], in.buffer[in.at:])
	in.before += int64(in.at)
	in.at = 0
	in.summed = 0
	got, err := io.ReadAtLeast(in.from, in.buffer[left:cap(in.buffer)], max(n-left, 0))
	in.buffer = in.buffer[:left+got]
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		in.fail(text.Error(err))
	}
	return err == nil
}

// next returns a few bytes, which are good until the next read.
func (in *input) next(n int) []byte {
	if len(in.buffer)-in.at < n && !in.fill(n) {
		in.at = len(in.buffer)
		in.fail(text.DumpCutOff)
	}
	in.at += n
	return in.buffer[in.at-n : in.at]
}

func (in *input) byte() byte     { return in.next(1)[0] }
func (in *input) uint64() uint64 { return binary.LittleEndian.Uint64(in.next(8)) }

// bytes appends n bytes piece by piece, since a length may lie.
func (in *input) bytes(to []byte, n uint64) []byte {
	for n > 0 {
		piece := min(n, bufferBytes)
		to = append(to, in.next(int(piece))...)
		n -= piece
	}
	return to
}

// lengthOrForm reads a length or, if isForm, the number of a special form of string.
func (in *input) lengthOrForm() (n uint64, isForm bool) {
	switch first := in.byte(); {
	case first>>6 == 0:
		return uint64(first), false
	case first>>6 == 1:
		return uint64(first&0x3f)<<8 | uint64(in.byte()), false
	case first == 0x80:
		return uint64(binary.BigEndian.Uint32(in.next(4))), false
	case first == 0x81:
		return binary.BigEndian.Uint64(in.next(8)), false
	default:
		in.expect(first>>6 == 3, "length")
		return uint64(first & 0x3f), true
	}
}

func (in *input) length() uint64 {
	n, isForm := in.lengthOrForm()
	in.expect(!isForm, "length")
	return n
}

func (in *input) skipLengths(n int) {
	for range n {
		in.length()
	}
}

// string reads a string into the room of an earlier string.
func (in *input) string(room []byte) []byte {
	const compressed = 3
	switch n, isForm := in.lengthOrForm(); {
	case !isForm:
		in.expect(n <= maxString, "length")
		return in.bytes(room[:0], n)
	case n < compressed:
		return strconv.AppendInt(room[:0], signed(in.next(1<<n)), 10)
	default:
		packed := in.length()
		plain := in.length()
		in.expect(n == compressed && packed <= maxString && plain <= maxString, "length")
		in.packed = in.bytes(in.packed[:0], packed)
		return in.expand(room[:0], in.packed, int(plain))
	}
}

// signed reads a little-endian integer of any width.
func signed(b []byte) int64 {
	n := int64(int8(b[len(b)-1]))
	for i := len(b) - 2; i >= 0; i-- {
		n = n<<8 | int64(b[i])
	}
	return n
}

// expand undoes LZF, which is runs of plain bytes and copies of what came before.
func (in *input) expand(out, packed []byte, size int) []byte {
	b := block{in, packed, "LZF"}
	for len(b.rest) > 0 {
		control := int(b.byte())
		if control < 32 {
			out = append(out, b.next(control+1)...)
			continue
		}
		length := control >> 5
		if length == 7 {
			length += int(b.byte())
		}
		from := len(out) - (control&31)<<8 - int(b.byte()) - 1
		in.expect(from >= 0 && len(out) < size, "LZF")
		length += 2
		for length > 0 {
			n := min(length, len(out)-from) // A copy may overlap itself.
			out = append(out, out[from:from+n]...)
			length -= n
		}
	}
	in.expect(len(out) == size, "LZF")
	return out
}
