package textfile

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/natefinch/atomic"
)

// The modes of a new file, before the umask.
const (
	Private os.FileMode = 0o600
	Public  os.FileMode = 0o666
)

// Replace writes a file whole or not at all. An old file keeps its mode. Unlike atomic.WriteFile,
// Replace returns the system's own error, so that the cause can be told in the user's language.
func Replace(path, content string, mode os.FileMode) error {
	temporary := filepath.Join(filepath.Dir(path), "keyfall-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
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
