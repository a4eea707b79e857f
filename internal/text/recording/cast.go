package recording

import (
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// A cast is asciicast 2: a header, and then a line for each write to the terminal.
type cast struct {
	file strings.Builder
	rows []string // The rows that the terminal shows.
}

// castHeader has no timestamp, so that a recording does not depend on its day.
type castHeader struct {
	Version int    `json:"version"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Title   string `json:"title"`
}

func newCast(title, _ string, size image.Point) Writer {
	c := &cast{rows: make([]string, size.Y)}
	_ = json.NewEncoder(&c.file).Encode(castHeader{Version: 2, Width: size.X, Height: size.Y, Title: title})
	c.write(0, ansi.HideCursor+ansi.EraseEntireScreen)
	return c
}

func (c *cast) write(at time.Duration, output string) {
	quoted, _ := json.Marshal(output) // Any string can be encoded.
	fmt.Fprintf(&c.file, "[%.3f, \"o\", %s]\n", at.Seconds(), quoted)
}

// Method is part by part, as most terminals measure.
func (*cast) Method() ansi.Method { return ansi.WcWidth }

// Show writes only the rows that have changed.
func (c *cast) Show(screen *uv.Buffer, at time.Duration) {
	var output strings.Builder
	for y, line := range screen.Lines {
		if row := line.Render(); row != c.rows[y] {
			c.rows[y] = row
			output.WriteString(ansi.CursorPosition(1, y+1) + ansi.EraseEntireLine + row)
		}
	}
	if output.Len() > 0 {
		c.write(at, output.String())
	}
}

func (c *cast) Size() int { return c.file.Len() }

// End leaves a terminal that has played the file ready for its next prompt.
func (c *cast) End(at time.Duration) string {
	c.write(at, ansi.CursorPosition(1, len(c.rows))+ansi.ShowCursor)
	return c.file.String()
}
