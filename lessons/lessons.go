// Package lessons holds keyfall's course as Markdown. docs/writing-lessons.md gives the format.
package lessons

import (
	"embed"
	"io/fs"
)

//go:embed *.md
var files embed.FS

// Files returns the lessons, named ID.en.md and ID.zh.md.
func Files() fs.FS { return files }
