// Package dump loads an RDB dump into an engine, and has the sample that is built in.
package dump

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/rdb"
	"keyfall/internal/text"
)

// SampleName stands for the dump that scripts/sample-dump has made.
const SampleName = "--sample"

//go:embed sample.rdb
var sample []byte

// A Source is a dump that is ready to be read.
type Source struct {
	io.Reader
	Name string
	Size int64
	At   int64 // stands in if the dump does not say when it was made
}

// Sample is the built-in dump.
func Sample() Source { return Source{bytes.NewReader(sample), SampleName, int64(len(sample)), 0} }

// Of is a file as a Source.
func Of(name string, file fs.File) (Source, error) {
	info, err := file.Stat()
	if err != nil {
		return Source{}, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	return Source{file, name, info.Size(), min(max(info.ModTime().UnixMilli(), 0), engine.MaxTime)}, nil
}

// watched reports progress, and stops with ctx.
type watched struct {
	Source
	ctx      context.Context
	progress func(done, total int64)
	done     int64
}

func (w *watched) Read(p []byte) (int, error) {
	if w.progress(min(w.done, w.Size), w.Size); w.ctx.Err() != nil {
		return 0, w.ctx.Err()
	}
	n, err := w.Reader.Read(p)
	w.done += int64(n)
	return n, err
}

// Visit reads the dump. Its error is ctx's, the visitor's, or a whole sentence.
func (s Source) Visit(ctx context.Context, progress func(done, total int64), visitor rdb.Visitor) (rdb.Header, error) {
	header, err := rdb.Read(&watched{s, ctx, progress, 0}, visitor)
	if broken, ok := errors.AsType[*rdb.Error](err); ok && ctx.Err() == nil {
		err = text.DumpBroken.With(text.Plain(s.Name), broken.Cause, text.Plain(strconv.FormatInt(broken.Offset, 10)))
	}
	return header, cmp.Or(ctx.Err(), err)
}

// Dump is a server that was loaded from a dump. It is for cloning, and never changes.
type Dump struct {
	rdb.Header
	Name, Hash           string
	Engine               *engine.Engine
	HasIdle, HasCounters bool
}

// Load refuses a dump that is past the engine's limits.
func Load(ctx context.Context, s Source, seed uint64, progress func(done, total int64)) (*Dump, error) {
	hash, l := sha256.New(), &loader{Dump: Dump{Name: s.Name}, seed: seed, at: s.At}
	s.Reader = io.TeeReader(s.Reader, hash)
	header, err := s.Visit(ctx, progress, l)
	if err != nil {
		return nil, err
	}
	if _, err := io.Copy(io.Discard, s); err != nil { // the rest of an AOF
		return nil, text.CannotRead.With(text.Plain(s.Name), text.Error(err))
	}
	l.start(&header)
	l.Header, l.Hash = header, hex.EncodeToString(hash.Sum(nil))
	l.Engine.SetOverhead(header.UsedMem - l.Engine.State().Used)
	return &l.Dump, nil
}

type loader struct {
	Dump
	seed  uint64
	at    int64
	key   engine.Stored
	sizer engine.Sizer
	bytes int
}

func (l *loader) start(header *rdb.Header) {
	if l.Engine == nil {
		l.Engine = engine.New(l.seed, cmp.Or(header.At, l.at))
	}
}

func (l *loader) Begin(header *rdb.Header, k *rdb.Key) {
	l.start(header)
	if k.Counter >= 0 && !l.HasCounters { // or the engine would keep no counter
		l.Engine.Do(new(engine.Client), strings.Fields("CONFIG SET maxmemory-policy allkeys-lfu"))
	}
	l.HasIdle, l.HasCounters = l.HasIdle || k.Idle >= 0, l.HasCounters || k.Counter >= 0
	l.key = engine.Stored{Name: string(k.Name), Type: k.Type, Deadline: k.Deadline, Use: UseOf(k), Elements: l.key.Elements[:0]}
	l.sizer, l.bytes = engine.NewSizer(k.Type), 0
}

// UseOf is what the dump says of a key's use.
func UseOf(k *rdb.Key) engine.Use {
	use := engine.Use{Idle: max(k.Idle, 0)}
	if k.Counter >= 0 {
		use.Counter = new(uint8(k.Counter))
	}
	return use
}

// mostBytes is past what the engine takes, so a key is not gathered beyond it.
const mostBytes, elementBytes = 640 << 20, 60

func (l *loader) Element(e *rdb.Element) {
	if l.bytes += elementBytes + len(e.Text) + len(e.Value); l.bytes > mostBytes {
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

func (l *loader) End(k *rdb.Key) error {
	if k.Opaque {
		l.key.Bytes = l.sizer.Usage(len(k.Name), k.Deadline != 0) + k.Bytes
	} else if l.bytes > mostBytes {
		l.key.Bytes = int64(l.bytes) // to be refused
	}
	if err := l.Engine.Restore(k.DB, l.key); err != nil {
		return text.DumpTooLarge.With(text.Plain(l.Name), text.Plain(strings.TrimPrefix(err.Error(), "ERR ")))
	}
	return nil
}
