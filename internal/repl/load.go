package repl

import (
	"io"
	"io/fs"
	"os"
	"slices"

	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/files"
	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/kind"
	"keyfall/internal/text"
)

func init() { handle("load", (*turn).load) }

func (t *turn) load(args []string) error {
	name := text.Plain(args[0])
	file, err := files.Open(t.readable(), args[0])
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return text.CannotRead.With(name, text.Error(err))
	case info.Size() > maxLoadBytes:
		return text.FileTooLarge.With(name, text.Bytes(maxLoadBytes))
	case slices.ContainsFunc(t.loading, func(open fs.FileInfo) bool { return os.SameFile(open, info) }):
		return text.LoadsItself.With(name)
	case len(t.loading) == maxLoadDepth:
		return text.LoadTooDeep.With(text.N(maxLoadDepth))
	case len(t.loading) == 0:
		t.loadedFiles = 0
	}
	t.loadedFiles++
	if t.loadedFiles > maxLoadFiles {
		return text.LoadsTooMany.With(text.N(maxLoadFiles))
	}
	t.loading = append(t.loading, info)
	defer func() { t.loading = t.loading[:len(t.loading)-1] }()
	defer t.readFrom(newFileSource())()
	defer t.history.Group(t.world, text.Abridged(t.line))()
	found, whole, err := kind.Peek(file)
	if err != nil {
		return text.CannotRead.With(name, text.Error(err))
	}
	t.source.reader.Expect(found)
	if !found.IsLog() {
		return t.runFile(whole, name, info.Size())
	}
	log, err := trace.SourceOf(args[0], file, whole)
	if err != nil {
		return err
	}
	return t.runLog(log)
}

// runLog ends with a summary, which is worked out before the log changes the keys.
func (t *turn) runLog(log trace.Source) error {
	summary, err := t.foreseeLog(log)
	if err != nil || t.Stopped {
		return err
	}
	err = t.runFile(log.Open(), text.Plain(log.Name), log.Size)
	if summary != nil && !t.Stopped {
		t.showWide(summary.Lines)
	}
	return err
}

// readable is the files that the line may read. A stranger's line must not bring in a private file's text.
func (t *turn) readable() files.Host {
	if t.trusted() {
		return t.options.Files
	}
	return files.WithoutHidden{Host: t.options.Files}
}

func (t *turn) runFile(file io.Reader, name text.Text, size int64) error {
	ran := 0
	read := int64(0)
	quit := false
	for line, err := range textfile.Lines(file, MaxLineBytes) {
		if err != nil {
			return text.CannotRead.With(name, text.Error(err))
		}
		out := func(r Result) {
			if r.Problem != nil {
				r.Problem = text.AtLine.With(name, text.N(line.Number), r.Problem)
			}
			quit = r.Action == Quit
			if !quit { // A QUIT ends the file, not the session.
				r.Loaded = true
				if !r.Background {
					ran++
				}
				t.out(r)
			}
		}
		if line.TooLong {
			out(LineTooLong())
		} else {
			t.follow(t.meter.Part(), t.source.read(line.Text), out, t.run)
		}
		read += int64(len(line.Text)) + 1
		t.Stopped = !t.meter.Continue(read, max(size, read))
		if t.Stopped || quit || t.loadedFiles > maxLoadFiles {
			break
		}
	}
	t.endText(t.meter, t.source.reader.PassedOver, t.out)
	if ran > 0 || !t.source.reader.InEvidence() {
		t.say(text.Loaded.With(text.N(ran), name))
	}
	return nil
}
