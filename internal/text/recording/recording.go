// Package recording writes a run of screens as a moving picture: an animated SVG, or an asciicast.
// It knows nothing of what the screens show. tui.Record plays a talk and hands them in.
//
// Start at Writer, in this file. svg.go says when each mark is in sight, marks.go turns cells into
// marks, and shapes.go draws the bars and borders that a font would leave gaps in.
package recording

import (
	"image"
	"path/filepath"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// The sizes of a recorded screen, in columns and rows.
var (
	UsualSize = image.Pt(80, 24)
	LeastSize = image.Pt(44, 18) // The UI draws in no smaller window.
	MostSize  = image.Pt(200, 60)
)

// A Writer takes the screens of a recording, in their order. The same screens give the same bytes.
type Writer interface {
	// Method is how the viewer of the file measures text, and so how the screens must be drawn.
	Method() ansi.Method
	// Show puts a screen in sight from a time on. The Writer keeps no part of it.
	Show(screen *uv.Buffer, at time.Duration)
	// Size is about how many bytes the file has so far.
	Size() int
	// End gives the whole file, in which the last screen stays until a time.
	End(at time.Duration) string
}

// A Format makes a Writer for screens of some size, in cells.
type Format func(title, lang string, size image.Point) Writer

var formats = map[string]Format{".svg": newSVG, ".cast": newCast}

// FormatOf is the format that the ending of a file's name asks for, or nil.
func FormatOf(name string) Format { return formats[strings.ToLower(filepath.Ext(name))] }
