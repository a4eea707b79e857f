package textfile

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Replace writes a file whole or not at all, and keeps the file's mode. Unlike atomic.WriteFile,
// Replace returns the system's own error, so that the cause can be told in the user's language.
func Replace(path, content string) error {
	file, err := os.CreateTemp(filepath.Dir(path), "keyfall-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode()) // Not every file system has modes.
	}
	_, err = file.WriteString(content)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(file.Name(), path)
}
