// Package statedir is the folder in which keyfall keeps the history and the progress between
// runs. Several copies of keyfall may use it at once.
package statedir

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
)

// Dir is such a folder. If it is "", so are its paths, and nothing is kept.
type Dir string

// History is the path of the prompt's history.
func (d Dir) History() string { return d.file("history") }

// Progress is the path of the progress in the lessons.
func (d Dir) Progress() string { return d.file("progress.json") }

// CourseProgress is that of the course in a folder.
func (d Dir) CourseProgress(folder string) string {
	whole, _ := filepath.Abs(folder)
	if direct, err := filepath.EvalSymlinks(whole); err == nil {
		whole = direct
	}
	return d.file(filepath.Join("courses", fmt.Sprintf("%.40s-%.6x.json", filepath.Base(whole), sha256.Sum256([]byte(whole)))))
}

func (d Dir) file(name string) string {
	if d == "" {
		return ""
	}
	return filepath.Join(string(d), name)
}
