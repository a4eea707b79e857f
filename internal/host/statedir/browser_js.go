package statedir

import (
	"io"
	"io/fs"
	"strings"
	"syscall/js"
	"time"
)

// In a browser the files are items of the page's local storage, which site/worker.js reaches.

// User is the folder that the site uses.
func User() Dir { return "keyfall" }

func load(path string) js.Value { return js.Global().Get("host").Call("load", path) }

// Open opens a file. If there is none, the error is fs.ErrNotExist.
func Open(path string) (io.ReadCloser, error) {
	if !Exists(path) {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(strings.NewReader(load(path).String())), nil
}

// Replace writes a file. The page itself says so if the browser keeps nothing.
func Replace(path, content string) error {
	js.Global().Get("host").Call("store", path, content)
	return nil
}

// Append adds to a file.
func Append(path, more string) error { return Replace(path, load(path).String()+more) }

// Rename moves a file.
func Rename(from, to string) error {
	content := load(from).String()
	_ = Replace(from, "") // Replace cannot fail here.
	return Replace(to, content)
}

// Exists says whether a name is taken.
func Exists(path string) bool { return load(path).Truthy() }

// Locked runs work. A tab hears of what other tabs store, and needs no lock.
func Locked(_ string, _ time.Duration, work func() error) error { return work() }
