// Package rdb reads the dumps of Redis 2 to 8.8 and of Valkey, as a stream.
package rdb

import (
	"bytes"
	"io"
	"strconv"

	"keyfall/internal/text"
)

// The newest formats: those of Redis 8.8 and Valkey 9.
const newestRedis, newestValkey = 14, 80

// Header is what a dump says of itself. A figure that it does not give is 0.
type Header struct {
	Server  string // such as "Redis 8.8.0"
	At      int64  // Unix milliseconds
	UsedMem int64
	AOFRest bool // commands follow the dump, and were not read
}

// Key is a key without its value.
type Key struct {
	DB       int
	Name     []byte
	Type     string // as TYPE gives it
	Deadline int64
	Idle     int64 // seconds, or -1
	Counter  int   // of LFU, or -1

	// Of a stream, an array or a module's value, whose elements are not read. Both are known at the End.
	Opaque       bool
	Bytes, Count int64
}

// Element is a string's value, or one element of a collection.
type Element struct {
	Text     []byte
	Value    []byte  // of a hash field
	Score    float64 // of a member
	Deadline int64   // of a hash field
}

// A Visitor is told what is read. What it is given is good only until it returns.
type Visitor interface {
	Begin(*Header, *Key)
	Element(*Element)
	// End may stop the reading, with an error that Read returns.
	End(*Key) error
}

type reader struct {
	input
	visitor Visitor
	header  Header
	valkey  bool
	key     Key
	element Element
	block   []byte
}

// Read goes through a dump. What is wrong with the file is an *Error.
func Read(file io.Reader, visitor Visitor) (header Header, err error) {
	r := &reader{input: input{from: file, buffer: make([]byte, 0, bufferBytes)}, visitor: visitor}
	defer func() {
		if cause := recover(); cause != nil {
			broken, ok := cause.(*Error)
			if !ok {
				panic(cause)
			}
			err = broken
		}
	}()
	version := r.readVersion()
	if err := r.readKeys(); err != nil {
		return r.header, err
	}
	r.readEnd(version)
	return r.header, nil
}

func (r *reader) readVersion() int {
	const length = len("REDIS0014")
	r.fill(length)
	head := r.buffer[:min(len(r.buffer), length)]
	digits, newest := bytes.TrimPrefix(head, []byte("REDIS")), newestRedis
	if r.header.Server, r.valkey = "Redis", bytes.HasPrefix(head, []byte("VALKEY")); r.valkey {
		digits, newest, r.header.Server = head[len("VALKEY"):], newestValkey, "Valkey"
	}
	switch version, err := strconv.Atoi(string(digits)); {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		r.fail(text.DumpZipped)
	case bytes.HasPrefix(head, []byte("*")):
		r.fail(text.DumpIsAOF)
	case len(digits) == len(head):
		r.fail(text.DumpIsNone)
	default:
		if r.next(length); err != nil || version < 1 || version > newest {
			r.at = 0
			r.fail(text.DumpVersion.With(text.Key(head)))
		}
		return version
	}
	return 0
}

// The bytes that stand where a key's type would, and say something else.
const (
	opSlot, opFunctions, opModuleData = 244, 245, 247
	opIdle, opCounter, opAux, opSizes = 248, 249, 250, 251
	opMillis, opSeconds, opSelect     = 252, 253, 254
	opEnd                             = 255
)

func (r *reader) readKeys() error {
	const longest = 1 << 40
	k := &r.key
	for k.Idle, k.Counter = -1, -1; ; {
		switch op := r.byte(); op {
		case opEnd:
			return nil
		case opSelect:
			db := r.length()
			r.expect(db < 1<<31, "database")
			k.DB = int(db)
		case opSeconds:
			k.Deadline = max(1000*signed(r.next(4)), 1)
		case opMillis:
			k.Deadline = max(int64(r.uint64()), 1)
		case opSizes:
			r.skipLengths(2)
		case opSlot:
			r.skipLengths(3)
		case opAux:
			r.readAux()
		case opCounter:
			k.Counter = int(r.byte())
		case opIdle:
			k.Idle = int64(min(r.length(), longest))
		case opFunctions:
			r.skipString()
		case opModuleData:
			r.skipLengths(3)
			r.skipModuleValue()
		default:
			if err := r.readKey(op); err != nil {
				return err
			}
			*k = Key{DB: k.DB, Name: k.Name, Idle: -1, Counter: -1}
		}
	}
}

func (r *reader) skipString() { r.block = r.string(r.block) }

func (r *reader) readAux() {
	name := string(r.string(nil))
	r.skipString()
	n, _ := strconv.ParseInt(string(r.block), 10, 64)
	switch version := string(r.block[:min(len(r.block), 20)]); {
	case name == "ctime" && n > 0 && n < 1<<37:
		r.header.At = 1000 * n
	case name == "used-mem" && n > 0 && n < 1<<50:
		r.header.UsedMem = n
	case name == "valkey-ver":
		r.header.Server = "Valkey " + version
	case name == "redis-ver" && r.header.Server == "Redis":
		r.header.Server += " " + version
	}
}

func (r *reader) readEnd(version int) {
	const firstWithChecksum = 5
	if sum := r.checksum(); version >= firstWithChecksum {
		if stored := r.uint64(); stored != 0 && stored != sum {
			r.at -= 8
			r.fail(text.DumpAltered)
		}
	}
	if r.at < len(r.buffer) || r.fill(1) {
		if r.header.AOFRest = r.buffer[r.at] == '*' || r.buffer[r.at] == '#'; !r.header.AOFRest {
			r.fail(text.DumpRunsOn)
		}
	}
}
