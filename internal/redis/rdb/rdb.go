// Package rdb reads the dumps of Redis 2 to 8.8 and of Valkey, as a stream.
//
// Read tells a Visitor of each Key and each Element in turn, and keeps nothing, so a dump may be far
// larger than memory. Start at rdb.go. values.go has a row for each way in which a value is stored,
// and input.go reads the lengths and strings that all of them are made of.
package rdb

import (
	"bytes"
	"io"
	"regexp"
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
	AOFBase bool // The dump opens an AOF, so it lacks every later write.
	AOFRest bool // Those writes follow in the same file, and were not read.
}

// Key is a key without its value.
type Key struct {
	DB       int
	Name     []byte
	Type     string // as TYPE gives it
	Deadline int64
	Idle     int64 // seconds, or -1
	Counter  int   // LFU's counter, or -1

	// A stream, an array or a module's value is Opaque: its elements are not read. The figures
	// below describe such a value, and are known at the End.
	Opaque bool
	Bytes  int64 // the bytes of the strings in an array or a module's value
	Count  int64 // the number of a stream's entries, an array's elements, or a module's numbers
	Groups StreamGroups
}

// StreamGroups counts a stream's consumer groups, and what is in them.
type StreamGroups struct {
	Groups, Consumers int64
	Pending           int64 // entries that nobody has acknowledged
}

// Block is a run of elements that the server keeps packed in one piece of memory. A small collection
// is one block, and a list or a stream is a chain of them. A value with no block is a hash table.
type Block struct {
	Bytes      int64
	Compressed int64 // the bytes that the block takes in the file
}

// Element is a string's value, or one element of a collection.
type Element struct {
	Text     []byte
	Value    []byte  // a hash field's value
	Score    float64 // a sorted set member's score
	Deadline int64   // a hash field's deadline
}

// A Visitor is told what is read. What it is given is good only until it returns.
type Visitor interface {
	Begin(*Header, *Key)
	Block(Block)
	Element(*Element)
	// End may stop the reading, with an error that Read returns.
	End(*Key) error
}

// A reader goes through one dump. It reuses its key, its element and its block for each value.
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
	digits := bytes.TrimPrefix(head, []byte("REDIS"))
	newest := newestRedis
	r.header.Server = "Redis"
	r.valkey = bytes.HasPrefix(head, []byte("VALKEY"))
	if r.valkey {
		digits = head[len("VALKEY"):]
		newest = newestValkey
		r.header.Server = "Valkey"
	}
	version, err := strconv.Atoi(string(digits))
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		r.fail(text.DumpZipped)
	case bytes.HasPrefix(head, []byte("*")):
		r.fail(text.DumpIsAOF)
	case len(digits) == len(head):
		r.fail(text.DumpIsNone)
	default:
		r.next(length)
		if err != nil || version < 1 || version > newest {
			r.at = 0
			r.fail(text.DumpVersion.With(text.Key(head)))
		}
		return version
	}
	return 0
}

// The bytes that stand where a key's type would, and say something else.
const (
	opKeyMetaOrImport = 243
	opSlot            = 244
	opFunctions       = 245
	opModuleData      = 247
	opIdle            = 248
	opCounter         = 249
	opAux             = 250
	opSizes           = 251
	opMillis          = 252
	opSeconds         = 253
	opSelect          = 254
	opEnd             = 255
)

func (r *reader) readKeys() error {
	const longest = 1 << 40
	k := &r.key
	k.Idle, k.Counter = -1, -1
	for {
		switch op := r.byte(); op {
		case opKeyMetaOrImport:
			r.skipKeyMetaOrImport()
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

// skipKeyMetaOrImport passes over what a module of Redis has attached to the next key, or over the
// slots that a Valkey node is importing.
func (r *reader) skipKeyMetaOrImport() {
	if r.valkey {
		r.skipString()
		for range r.length() {
			r.skipLengths(2)
		}
		return
	}
	const className = 4
	for range r.length() {
		r.next(className)
		r.skipModuleValue()
	}
}

// readAux reads a name and a value that the dump gives about itself.
func (r *reader) readAux() {
	name := string(r.string(nil))
	r.skipString()
	n, _ := strconv.ParseInt(string(r.block), 10, 64)
	version := string(r.block[:min(len(r.block), 20)])
	switch {
	case name == "ctime" && n > 0 && n < 1<<37:
		r.header.At = 1000 * n
	case name == "used-mem" && n > 0 && n < 1<<50:
		r.header.UsedMem = n
	case name == "aof-base" || name == "aof-preamble":
		r.header.AOFBase = n == 1
	case name == "valkey-ver":
		r.header.Server = "Valkey " + version
	case name == "redis-ver" && r.header.Server == "Redis":
		r.header.Server += " " + version
	}
}

func (r *reader) readEnd(version int) {
	const firstWithChecksum = 5
	sum := r.checksum()
	if version >= firstWithChecksum {
		if stored := r.uint64(); stored != 0 && stored != sum {
			r.at -= 8
			r.fail(text.DumpAltered)
		}
	}
	r.fill(2 * markBytes)
	switch rest := r.buffer[r.at:]; {
	case len(rest) == 0, transferMark.Match(rest):
	case rest[0] == '*' || rest[0] == '#':
		r.header.AOFRest = true
	default:
		r.fail(text.DumpRunsOn)
	}
}

// A server that sends a dump straight to a socket ends it with a random mark. redis-cli cuts that off
// a file, and cannot take it back from a pipe.
const markBytes = 40

var transferMark = regexp.MustCompile(`\A[0-9a-f]{40}\z`)
