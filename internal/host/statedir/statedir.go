// Package statedir is the folder in which keyfall keeps the history and the progress between runs.
// Several copies of keyfall may use the folder at once. A Dir gives the paths of the files, and the
// functions read and write them: disk.go on a disk, and browser_js.go in a page's local storage.
package statedir

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
)

// Dir is a state folder. The empty Dir has empty paths, and keeps nothing.
type Dir string

// History is the path of the prompt's history.
func (d Dir) History() string { return d.file("history") }

// Progress is the path of the progress in the lessons.
func (d Dir) Progress() string { return d.file("progress.json") }

// CourseProgress is the path of the progress in the course that a folder holds. The name has a hash
// of the folder's whole path, since two courses may have folders of the same name.
func (d Dir) CourseProgress(folder string) string {
	whole, _ := filepath.Abs(folder)
	if direct, err := filepath.EvalSymlinks(whole); err == nil {
		whole = direct
	}
	name := fmt.Sprintf("%.40s-%.6x.json", filepath.Base(whole), sha256.Sum256([]byte(whole)))
	return d.file(filepath.Join("courses", name))
}

func (d Dir) file(name string) string {
	if d == "" {
		return ""
	}
	return filepath.Join(string(d), name)
}
