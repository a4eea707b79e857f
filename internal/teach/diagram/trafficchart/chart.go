// Package trafficchart draws the figures of :traffic on one time axis: the hit ratio, the memory, the
// requests that wait, and the load on the database.
//
// It needs no events, since the application keeps its own record. A timeline is that record as a
// Diagram, and a frame is the timeline up to one moment, fitted to a box. Start at frame.go.
package trafficchart

import (
	"time"

	"keyfall/engine"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "traffic"

// Invite is the text of the empty tab.
func Invite(engine.State) diagram.Invitation {
	return diagram.Invitation{
		About:    text.PicAboutTraffic,
		Settings: text.PicTrafficNone,
		Try:      []string{":traffic start"},
	}
}

const (
	// A skip is played in so many steps at most.
	mostSteps = 16
	stepHold  = 100 * time.Millisecond
	// printedRows is the height of the printed chart.
	printedRows = 14
)

// A timeline has the traffic's figures on one time axis.
type timeline struct {
	traffic.Settings
	record  traffic.Record
	running bool
	waiting int
	state   engine.State
	seconds int64 // how far back the chart looks
	grows   int64 // how many seconds the steps add
}

// New charts the last so many seconds. The steps play those of them that have just been skipped.
func New(app *traffic.App, state engine.State, seconds, skipped int64) diagram.Diagram {
	record := app.Record()
	whole := record.Seconds()
	return &timeline{
		Settings: app.Settings,
		record:   record,
		running:  app.Running,
		waiting:  app.Waiting(),
		state:    state,
		seconds:  min(seconds, whole),
		grows:    min(skipped, whole),
	}
}

func (c *timeline) Tab() string             { return Tab }
func (c *timeline) Steps() int              { return int(min(max(c.grows, 1), mostSteps)) }
func (c *timeline) At() int64               { return c.state.Now }
func (c *timeline) Scene(int) diagram.Scene { return diagram.Scene{Hold: stepHold} }

func (c *timeline) Draw(step int, box diagram.Box) []styled.Line {
	toCome := int64(c.Steps() - 1 - min(max(step, 0), c.Steps()-1))
	until := c.record.Seconds() - c.grows*toCome/int64(c.Steps())
	return diagram.Clip(c.frame(diagram.Pen{Box: box}, until).draw(), box.Width, box.Height)
}

func (c *timeline) Print(width int, lang text.Lang) []styled.Line {
	return c.Draw(c.Steps(), diagram.Box{Width: width, Height: printedRows, Lang: lang})
}
