// Package dump works out what the keys of an RDB dump took on the server that made it, and loads a
// dump into an engine.
//
// A Source is a file to read, or the built-in Sample. Sizes visits a Source and gives each key a
// Size, by the layout of that release of Redis or Valkey. Memory then fits those sizes to the
// server's own used_memory. Load uses both to make a Dump. Start at dump.go, then sizes.go.
package dump

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/kind"
	"keyfall/internal/redis/rdb"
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
	At   int64 // the time to assume if the dump does not say when it was made
}

// Sample is the built-in dump.
func Sample() Source {
	return Source{Reader: bytes.NewReader(sample), Name: SampleName, Size: int64(len(sample)), At: MadeAt(sample)}
}

// Of is a file as a Source.
func Of(name string, file fs.File) (Source, error) {
	info, err := file.Stat()
	if err != nil {
		return Source{}, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	if folder, ok := file.(fs.ReadDirFile); ok && info.IsDir() {
		return Source{}, folderError(name, folder)
	}
	modified := min(max(info.ModTime().UnixMilli(), 0), engine.MaxTime)
	return Source{Reader: file, Name: name, Size: info.Size(), At: modified}, nil
}

// folderError tells the folder in which Redis 7 keeps an AOF from any other.
func folderError(name string, folder fs.ReadDirFile) error {
	const enough = 1000
	entries, _ := folder.ReadDir(enough) // A folder that cannot be listed is still a folder.
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".base.rdb") {
			return text.DumpIsAOFFolder.With(text.Plain(name), text.Plain(filepath.Join(name, entry.Name())))
		}
	}
	return text.DumpIsFolder.With(text.Plain(name))
}

// A meteredReader counts the bytes that are read, and fails once the rest is not wanted.
type meteredReader struct {
	io.Reader
	counter *work.Counter
	stopped error
}

func (r *meteredReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if stopped := r.counter.Add(int64(n)); stopped != nil {
		r.stopped = stopped
		return 0, stopped
	}
	return n, err
}

// Visit reads the dump. Its error is the meter's, the visitor's, or a whole sentence.
func (s Source) Visit(meter work.Meter, visitor rdb.Visitor) (rdb.Header, error) {
	metered := &meteredReader{Reader: s.Reader, counter: meter.Count(s.Size)}
	fileKind, file, err := kind.Peek(metered)
	if err != nil {
		return rdb.Header{}, cmp.Or[error](metered.stopped, text.CannotRead.With(text.Plain(s.Name), text.Error(err)))
	}
	header, err := rdb.Read(file, visitor)
	if broken, ok := errors.AsType[*rdb.Error](err); ok {
		err = text.DumpBroken.With(text.Plain(s.Name), broken.Cause, text.Plain(strconv.FormatInt(broken.Offset, 10)))
		if broken.Offset == 0 && fileKind != kind.Other && fileKind != kind.RDB {
			err = text.DumpIsOther.With(text.Plain(s.Name), text.FileKind(fileKind))
		}
	}
	return header, cmp.Or(metered.stopped, meter.Err(), err)
}

// MadeAt is the time that a dump gives in its first bytes, or 0.
func MadeAt(head []byte) int64 {
	first := &Sizes{Take: func(*rdb.Header, *rdb.Key, Size) error { return io.EOF }}
	header, _ := rdb.Read(bytes.NewReader(head), first) // The head may end anywhere.
	return cmp.Or(first.header, &header).At
}

// Warnings say why a dump may not be what it seems.
func Warnings(header rdb.Header) (warnings []text.Text) {
	if header.AOFRest {
		warnings = append(warnings, text.DumpAOFRest)
	} else if header.AOFBase {
		warnings = append(warnings, text.DumpAOFBase)
	}
	if header.At == 0 {
		warnings = append(warnings, text.DumpNoTime)
	}
	return warnings
}
