package main

import (
	"bytes"
	"encoding/binary"
	"log"
)

const header = "\x00asm\x01\x00\x00\x00"

const dataSection = 11

// The opcodes that give a segment its address.
const (
	opEnd     = 0x0b
	opConst32 = 0x41
)

// A module is the sections of a file, in their order.
type module []section

type section struct {
	id      byte
	content []byte
}

func readModule(file []byte) module {
	r := reader{file}
	r.expect([]byte(header)...)
	var m module
	for len(r.rest) > 0 {
		s := section{r.byte(), r.sized()}
		if s.id > dataSection { // A later kind of section counts the segments, which are about to change.
			log.Panicf("cannot keep section %d right", s.id)
		}
		m = append(m, s)
	}
	return m
}

func (m module) section(id byte) *section {
	for i := range m {
		if m[i].id == id {
			return &m[i]
		}
	}
	log.Panicf("there is no section %d", id)
	return nil
}

func (m module) bytes() []byte {
	file := []byte(header)
	for _, s := range m {
		file = appendSized(append(file, s.id), s.content)
	}
	return file
}

// A reader takes values off the front of some bytes.
type reader struct{ rest []byte }

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		log.Panic("the file is cut short")
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

// number reads a LEB128 that is not negative.
func (r *reader) number() int {
	n := 0
	for shift := 0; ; shift += 7 {
		b := r.byte()
		n |= int(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

// sized reads a length, and then that many bytes.
func (r *reader) sized() []byte { return r.take(r.number()) }

func (r *reader) expect(want ...byte) {
	if got := r.take(len(want)); !bytes.Equal(got, want) {
		log.Panicf("found % x in place of % x", got, want)
	}
}

// segmentStart reads the address at which a segment goes into the memory.
func (r *reader) segmentStart() int {
	r.expect(0, opConst32)
	address := r.number()
	r.expect(opEnd)
	return address
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendSized(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
