//go:build !js

package statedir

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"keyfall/internal/host/textfile"
)

// User is the folder that the keyfall program uses. It is $XDG_STATE_HOME/keyfall on every system
// if that variable holds an absolute path, and otherwise:
//
//	Linux    ~/.local/state/keyfall
//	macOS    ~/Library/Application Support/keyfall
//	Windows  %LOCALAPPDATA%\keyfall
func User() Dir { return Dir(filepath.Join(xdg.StateHome, "keyfall")) }

// Open opens a file. If there is none, the error is fs.ErrNotExist.
func Open(path string) (io.ReadCloser, error) { return os.Open(path) }

// Replace writes a file whole or not at all.
func Replace(path, content string) error { return textfile.Replace(path, content, textfile.Private) }

// Append adds to a file.
func Append(path, more string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = file.WriteString(more)
	return err
}

// Rename moves a file.
func Rename(from, to string) error { return os.Rename(from, to) }

// Exists says whether a name is taken.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Locked makes the folder of a file, and runs work while no other copy of keyfall is changing
// that file. Locked gives up if the lock is not free within wait.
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
