// Package lessons holds keyfall's course as data: two Markdown files for each lesson, and order.txt
// for their order and chapters. docs/writing-lessons.md gives the format, and ttl.en.md is the
// lesson to read first.
package lessons

import (
	"embed"
	"io/fs"
)

//go:embed *.md
var files embed.FS

//go:embed order.txt
var order string

// Files returns the lessons, named ID.en.md and ID.zh.md.
func Files() fs.FS { return course{files} }

// A course keeps order.txt out of its files, since a program may take every file for a lesson.
type course struct{ embed.FS }

// Order is the text of order.txt. The method is for keyfall itself, and is no part of the API.
func (course) Order() string { return order }
