package main

import (
	"io/fs"
	"path"
	"testing/fstest"
	"time"

	"keyfall/internal/host/files"
	"keyfall/internal/text"
)

// pageFiles are the files that were dropped on the page, or saved from it.
type pageFiles fstest.MapFS

func (f pageFiles) keep(name string, data []byte) {
	f[name] = &fstest.MapFile{Data: data, ModTime: time.Now()}
}

// notDropped is fs.ErrNotExist, with advice.
type notDropped struct{ text.Message }

func (notDropped) Error() string { return fs.ErrNotExist.Error() }
func (notDropped) Unwrap() error { return fs.ErrNotExist }

func (f pageFiles) Open(name string) (fs.File, error) {
	if f[path.Base(name)] == nil {
		return nil, notDropped{text.BrowserNoFile}
	}
	return fstest.MapFS(f).Open(path.Base(name))
}

// Hidden is false, since the learner chose each file that is here.
func (pageFiles) Hidden(string) bool { return false }

// Save downloads a file. The browser sees to it that no file is replaced.
func (f pageFiles) Save(name, content string, may files.Permission) error {
	if !may.Trusted {
		return text.BrowserNotByHand.With()
	}
	f.keep(path.Base(name), []byte(content))
	host.Call("download", path.Base(name), arrayOf([]byte(content)))
	return nil
}
