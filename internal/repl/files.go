package repl

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/textfile"
)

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
	defer func(outer *source, floor int) { t.source, t.floor = outer, floor }(t.source, t.floor)
	t.source, t.floor = new(source), t.journal.position()
	defer t.journal.asOneLine(t.world, t.line)()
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
				if r.Loaded = true; !r.Background {
					ran++
				}
				t.out(r)
			}
		}
		if line.TooLong {
			out(LineTooLong())
		} else {
			t.read(t.part(), line.Text, out, t.run)
		}
		read += int64(len(line.Text)) + 1
		if t.Stopped = !t.goOn(read, max(size, read)); t.Stopped || quit || t.loadedFiles > maxLoadFiles {
			break
		}
	}
	t.read(t.part(), "", t.out, t.run) // ends an article
	t.say(text.Loaded.With(text.N(ran), name))
	return nil
}
