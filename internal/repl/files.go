package repl

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"keyfall/internal/text"
	"keyfall/internal/textfile"
)

func (t *turn) save(args []string) error     { return t.saveScript(args[0], false) }
func (t *turn) saveOver(args []string) error { return t.saveScript(args[0], true) }

func (t *turn) saveScript(name string, replace bool) error {
	steps, whole := t.journal.sinceReset(len(t.journal.steps))
	if !whole {
		return text.CannotSave.With(t.journal.reason)
	}
	path := expandHome(name)
	if info, err := os.Lstat(path); err == nil && !replace {
		return text.FileExists.With(text.Plain(name))
	} else if err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return text.CannotWrite.With(text.Plain(name), text.Error(err))
		}
	}
	// Renaming over a device or a pipe would put an ordinary file in its place.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return text.CannotWrite.With(text.Plain(name), text.NotAFile)
	} else if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return text.CannotWrite.With(text.Plain(name), text.Error(err))
	}
	var script strings.Builder
	for _, s := range steps {
		line := s.script()
		if len(line) > MaxLineBytes {
			return text.CannotSave.With(LineTooLong().Problem)
		}
		script.WriteString(line + "\n")
	}
	if err := atomic.WriteFile(path, strings.NewReader(script.String())); err != nil {
		return text.CannotWrite.With(text.Plain(name), text.Error(err))
	}
	t.say(text.Saved.With(text.N(strings.Count(script.String(), "\n")), text.Plain(name)))
	return nil
}

// expandHome does for ~ what a shell would have done.
func expandHome(name string) string {
	rest, tilde := strings.CutPrefix(name, "~/")
	if home, err := os.UserHomeDir(); tilde && err == nil {
		return filepath.Join(home, rest)
	}
	return name
}

func (t *turn) load(args []string) error {
	name := text.Plain(args[0])
	info, err := os.Stat(expandHome(args[0]))
	switch {
	case err != nil:
		return text.CannotRead.With(name, text.Error(err))
	case !info.Mode().IsRegular():
		return text.CannotRead.With(name, text.NotAFile)
	case info.Size() > maxLoadBytes:
		return text.FileTooLarge.With(name, text.Bytes(maxLoadBytes))
	case slices.ContainsFunc(t.loading, func(open os.FileInfo) bool { return os.SameFile(open, info) }):
		return text.LoadsItself.With(name)
	case len(t.loading) == maxLoadDepth:
		return text.LoadTooDeep.With(text.N(maxLoadDepth))
	case len(t.loading) == 0:
		t.loadedFiles = 0
	}
	if t.loadedFiles++; t.loadedFiles > maxLoadFiles {
		return text.LoadsTooMany.With(text.N(maxLoadFiles))
	}
	file, err := os.Open(expandHome(args[0]))
	if err != nil {
		return text.CannotRead.With(name, text.Error(err))
	}
	defer file.Close()
	t.loading = append(t.loading, info)
	defer func() { t.loading = t.loading[:len(t.loading)-1] }()
	defer t.joinMarks(t.journal.position())
	return t.runFile(file, name, info.Size())
}

func (t *turn) runFile(file *os.File, name text.Text, size int64) error {
	ran, read, quit := 0, int64(0), false
	for line, err := range textfile.Lines(file, MaxLineBytes) {
		if err != nil {
			return text.CannotRead.With(name, text.Error(err))
		}
		out := func(r Result) {
			if r.Problem != nil {
				r.Problem = text.AtLine.With(name, text.N(line.Number), r.Problem)
			}
			if quit = r.Action == Quit; !quit { // it ends the file, not the session
				ran, r.Loaded = ran+1, true
				t.out(r)
			}
		}
		if line.TooLong {
			out(LineTooLong())
		} else {
			t.run(t.part(), line.Text, out)
		}
		read += int64(len(line.Text)) + 1
		if t.Stopped = !t.goOn(read, max(size, read)); t.Stopped || quit || t.loadedFiles > maxLoadFiles {
			break
		}
	}
	t.say(text.Loaded.With(text.N(ran), name))
	return nil
}

// joinMarks makes all the lines since a position into one for :undo.
func (t *turn) joinMarks(position int) {
	j := &t.journal
	if first := slices.IndexFunc(j.marks, func(m mark) bool { return j.dropped+m.at >= position }); first >= 0 && j.dropped <= position {
		j.marks = j.marks[:first+1]
		j.marks[first].line = abridged(t.line)
	}
}
