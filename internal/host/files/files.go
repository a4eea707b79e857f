// Package files is how a session reaches the files that a learner names. A Host holds the files,
// and Disk is the Host of a real machine. A line that the learner did not type, such as a pasted
// line, may not touch a hidden file or replace the learner's own text.
//
// Start at files.go. save.go and hidden.go hold those rules, and names.go reads a path as each
// system hands it to a terminal.
package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"keyfall/internal/text"
)

// Host holds the files. A browser or a test has a Host of its own.
type Host interface {
	// Open opens an ordinary file. If there is none, the error is fs.ErrNotExist.
	Open(name string) (fs.File, error)
	// Hidden says whether a name is, or leads to, a hidden file or a file in a hidden folder.
	Hidden(name string) bool
	// Save writes a saved script. The error is a whole sentence.
	Save(name, script string, may Permission) error
}

// Permission says how far a save may go.
type Permission struct {
	Replace bool // The save may replace a file that exists.
	Trusted bool // The line was typed by hand, so the save may touch any file.
	Public  bool // A new file is for others to read, as a recording is. Any other is its owner's alone.
}

// Open is the host's Open, with an error that is a whole sentence.
func Open(host Host, name string) (fs.File, error) {
	file, err := host.Open(name)
	if err != nil {
		return nil, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	return file, nil
}

// Disk is the machine's own files. Each session has its own Disk, which remembers the files that it
// has saved.
type Disk struct{ saved []fs.FileInfo }

// Open implements Host. Open refuses a pipe or a device, which could keep the session waiting for
// ever.
func (*Disk) Open(name string) (fs.File, error) {
	path := expandHome(name)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, text.IsAFolder.With()
	case !info.Mode().IsRegular():
		return nil, text.NotAFile.With()
	}
	return os.Open(path)
}

// expandHome does what a shell would have done for "~", and for a name that starts with "~/".
func expandHome(name string) string {
	first, rest, _ := strings.Cut(filepath.ToSlash(name), "/")
	if home, err := os.UserHomeDir(); first == "~" && err == nil {
		return filepath.Join(home, rest)
	}
	return name
}
