// Package statedir is the folder in which keyfall keeps the history and the progress between
// runs. Several copies of keyfall may use it at once.
package statedir

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
)

// Dir is such a folder. If it is "", so are its paths, and nothing is kept.
type Dir string

// User is the folder that the keyfall program uses.
func User() Dir { return Dir(filepath.Join(xdg.StateHome, "keyfall")) }

// History is the path of the prompt's history.
func (d Dir) History() string { return d.file("history") }

// Progress is the path of the progress in the lessons.
func (d Dir) Progress() string { return d.file("progress.json") }

func (d Dir) file(name string) string {
	if d == "" {
		return ""
	}
	return filepath.Join(string(d), name)
}

// Locked makes the folder of a file, and runs work while no other copy of keyfall is changing
// that file. It gives up if the lock is not free within wait.
func Locked(path string, wait time.Duration, work func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	lock := flock.New(path + ".lock")
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, time.Millisecond); err != nil {
		return err
	}
	return work()
}
