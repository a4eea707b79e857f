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

// Files returns the lessons, named ID.en.md and ID.zh.md. Every file in it is a lesson.
func Files() fs.FS { return files }

// Order returns the text of order.txt: the ids of the lessons in order, under the titles of their
// chapters, with a star after each lesson of the short path.
func Order() string { return order }
