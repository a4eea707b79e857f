package dump

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rdb"
	"keyfall/internal/text"
)

// Dump is a server that was loaded from a dump. It is for cloning, and never changes.
type Dump struct {
	rdb.Header
	Name, Hash           string
	Engine               *engine.Engine
	HasIdle, HasCounters bool
	// Unexplained is the part of the engine's overhead that maxmemory may not have counted.
	Unexplained int64
}

// Load reads a dump into a new engine. It refuses a dump that is past the engine's limits.
func Load(meter work.Meter, s Source, seed uint64) (*Dump, error) {
	hash := sha256.New()
	s.Reader = io.TeeReader(s.Reader, hash)
	l := &loader{Dump: Dump{Name: s.Name}, seed: seed, at: s.At}
	l.Take = l.restore
	header, err := s.Visit(meter, l)
	if err != nil {
		return nil, err
	}
	if _, err := io.Copy(io.Discard, s); err != nil { // The hash covers the rest of an AOF too.
		return nil, text.CannotRead.With(text.Plain(s.Name), text.Error(err))
	}
	l.start(&header)
	l.Header = header
	l.Hash = hex.EncodeToString(hash.Sum(nil))
	// The sample is of Redis 8.8, and saved scripts count on its having the engine's own sizes.
	if s.Name != SampleName {
		l.resize(l.Memory(header))
	}
	l.Engine.SetOverhead(header.UsedMem - l.Engine.State().Used)
	loaded := l.Dump // The copy lets the loader's memory go.
	return &loaded, nil
}

// A loader is the visitor that gathers each key of a dump and gives it to the engine.
type loader struct {
	Dump
	Sizes
	seed     uint64
	at       int64
	key      engine.Stored
	bytes    int
	restored []Size
}

// start makes the engine, once the header has told the time.
func (l *loader) start(header *rdb.Header) {
	if l.Engine == nil {
		l.Engine = engine.New(l.seed, cmp.Or(header.At, l.at))
	}
}

func (l *loader) Begin(header *rdb.Header, k *rdb.Key) {
	l.Sizes.Begin(header, k)
	l.start(header)
	if k.Counter >= 0 && !l.HasCounters { // The engine keeps counters only under LFU.
		l.Engine.Do(new(engine.Client), strings.Fields("CONFIG SET maxmemory-policy allkeys-lfu"))
	}
	l.HasIdle = l.HasIdle || k.Idle >= 0
	l.HasCounters = l.HasCounters || k.Counter >= 0
	l.key = engine.Stored{
		Name:     string(k.Name),
		Type:     k.Type,
		Deadline: k.Deadline,
		Use:      UseOf(k),
		Elements: l.key.Elements[:0],
	}
	l.bytes = 0
}

// UseOf is what the dump says of a key's use.
func UseOf(k *rdb.Key) engine.Use {
	use := engine.Use{Idle: max(k.Idle, 0)}
	if k.Counter >= 0 {
		use.Counter = new(uint8(k.Counter))
	}
	return use
}

const (
	// mostBytes is past what the engine takes, so a key is not gathered beyond it.
	mostBytes    = 640 << 20
	elementBytes = 60 // what an element takes beside its text
)

func (l *loader) Element(e *rdb.Element) {
	l.Sizes.Element(e)
	l.bytes += elementBytes + len(e.Text) + len(e.Value)
	if l.bytes > mostBytes {
		return
	}
	element := engine.Element{Text: string(e.Text), Deadline: e.Deadline}
	switch l.key.Type {
	case "hash":
		element.Value = string(e.Value)
	case "zset":
		element.Value = strconv.FormatFloat(e.Score, 'g', -1, 64)
	}
	l.key.Elements = append(l.key.Elements, element)
}

func (l *loader) restore(_ *rdb.Header, k *rdb.Key, size Size) error {
	switch {
	case k.Opaque:
		l.key.Bytes = size.Bytes - size.Spare
	case l.bytes > mostBytes:
		l.key.Bytes = int64(l.bytes) // The engine will refuse this size.
	case len(l.key.Elements) == 0: // Redis passes over an empty collection too.
		return nil
	}
	if err := l.Engine.Restore(k.DB, l.key); err != nil {
		return text.DumpTooLarge.With(text.Plain(l.Name), text.Plain(strings.TrimPrefix(err.Error(), "ERR ")))
	}
	l.restored = append(l.restored, size)
	return nil
}

// resize gives the engine's keys the sizes that they had on their own server.
func (l *loader) resize(memory *Memory) {
	sizes := make([]engine.DumpSize, len(l.restored))
	for i, size := range l.restored {
		sizes[i] = engine.DumpSize{Used: memory.Freed(size), Usage: memory.Usage(size)}
	}
	l.Engine.SetDumpSizes(sizes, memory.Tables())
	l.Unexplained = memory.Unexplained()
}
