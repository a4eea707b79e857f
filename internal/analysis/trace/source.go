package trace

import (
	"bytes"
	"io"
	"io/fs"

	"keyfall/internal/host/textfile"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
)

// A Source is a trace that can be read more than once.
type Source struct {
	io.ReaderAt
	Name string
	Size int64
}

// SourceOf takes a file, and a reader of all its content. What comes through a pipe is kept in memory.
func SourceOf(name string, file fs.File, content io.Reader) (Source, error) {
	info, err := file.Stat()
	if err != nil {
		return Source{}, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	if again, ok := file.(io.ReaderAt); ok && info.Mode().IsRegular() {
		return Source{ReaderAt: again, Name: name, Size: info.Size()}, nil
	}
	whole, err := io.ReadAll(io.LimitReader(content, maxTraceBytes+1))
	if err != nil {
		return Source{}, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	if len(whole) > maxTraceBytes {
		return Source{}, text.LogPipeTooLong.With(text.Bytes(maxTraceBytes))
	}
	return SourceIn(name, whole), nil
}

// SourceIn is a trace in memory.
func SourceIn(name string, content []byte) Source {
	return Source{ReaderAt: bytes.NewReader(content), Name: name, Size: int64(len(content))}
}

// Open reads from the start.
func (s Source) Open() io.Reader { return io.NewSectionReader(s, 0, s.Size) }

// report tells the meter how much of a file has been read, now and then.
func report(meter work.Meter, line textfile.Line, read, size int64) error {
	const longLine = 1 << 16
	if line.Number%work.Stride != 0 && len(line.Text) < longLine {
		return nil
	}
	return meter.Check(min(read, size), size)
}
