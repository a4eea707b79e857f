// Package dump loads an RDB dump into an engine, and has the sample that is built in.
package dump

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"keyfall/engine"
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
	if folder, ok := file.(fs.ReadDirFile); ok && info.IsDir() {
		return Source{}, folderError(name, folder)
	}
	return Source{file, name, info.Size(), min(max(info.ModTime().UnixMilli(), 0), engine.MaxTime)}, nil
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

// watched reports progress, and stops with ctx.
type watched struct {
	Source
	ctx      context.Context
	progress func(done, total int64)
	done     int64
}

func (w *watched) Read(p []byte) (int, error) {
	w.progress(min(w.done, w.Size), w.Size)
	if w.ctx.Err() != nil {
		return 0, w.ctx.Err()
	}
	n, err := w.Reader.Read(p)
	w.done += int64(n)
	return n, err
}

// Visit reads the dump. Its error is ctx's, the visitor's, or a whole sentence.
func (s Source) Visit(ctx context.Context, progress func(done, total int64), visitor rdb.Visitor) (rdb.Header, error) {
	is, file, err := kind.Peek(&watched{s, ctx, progress, 0})
	if err != nil {
		return rdb.Header{}, cmp.Or[error](ctx.Err(), text.CannotRead.With(text.Plain(s.Name), text.Error(err)))
	}
	header, err := rdb.Read(file, visitor)
	if broken, ok := errors.AsType[*rdb.Error](err); ok {
		err = text.DumpBroken.With(text.Plain(s.Name), broken.Cause, text.Plain(strconv.FormatInt(broken.Offset, 10)))
		if broken.Offset == 0 && is != kind.Other && is != kind.RDB {
			err = text.DumpIsOther.With(text.Plain(s.Name), text.FileKind(is))
		}
	}
	return header, cmp.Or(ctx.Err(), err)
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
