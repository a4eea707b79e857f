// Package trafficchart draws the figures of :traffic on one time axis.
package trafficchart

import (
	"strings"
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
	// A skip is played in so many steps, each for so long.
	trafficSteps, trafficHold = 16, 100 * time.Millisecond
	printedTrafficRows        = 14
)

// A trafficChart has the traffic's figures on one time axis.
type trafficChart struct {
	traffic.Settings
	record  traffic.Record
	running bool
	waiting int
	state   engine.State
	seconds int64 // how far back it looks
	grows   int64 // the seconds that its steps add
}

// New charts the last so many seconds. Its steps go through the last skipped of them.
func New(app *traffic.App, state engine.State, seconds, skipped int64) diagram.Diagram {
	record := app.Record()
	whole := record.Seconds()
	return &trafficChart{app.Settings, record, app.Running, app.Waiting(), state, min(seconds, whole), min(skipped, whole)}
}

func (c *trafficChart) Tab() string             { return Tab }
func (c *trafficChart) Steps() int              { return int(min(max(c.grows, 1), trafficSteps)) }
func (c *trafficChart) At() int64               { return c.state.Now }
func (c *trafficChart) Scene(int) diagram.Scene { return diagram.Scene{Hold: trafficHold} }

func (c *trafficChart) Draw(step int, box diagram.Box) []styled.Line {
	toCome := int64(c.Steps() - 1 - min(max(step, 0), c.Steps()-1))
	until := c.record.Seconds() - c.grows*toCome/int64(c.Steps())
	return diagram.Clip(c.frame(diagram.Pen{Box: box}, until).draw(), box.Width, box.Height)
}

func (c *trafficChart) Print(width int, lang text.Lang) []styled.Line {
	return c.Draw(c.Steps(), diagram.Box{Width: width, Height: printedTrafficRows, Lang: lang})
}

// markWords says what a mark stands for, in full and for where room is short.
func markWords(p diagram.Pen, m traffic.Mark) (long, short styled.Line) {
	switch n := text.N(m.N); m.Kind {
	case traffic.DiedTogether:
		return p.Say(styled.Dead, text.PicDiedTogether.With(n)), p.Say(styled.Dead, text.PicDiedShort.With(n))
	case traffic.Stampede:
		return p.Say(styled.Warn, text.PicStampede.With(n, text.Key(m.Text))), p.Say(styled.Warn, text.PicStampedeShort.With(n))
	case traffic.EvictionBegan:
		return p.Say(styled.Bad, text.PicEvictionBegan), p.Say(styled.Bad, text.UIEviction)
	case traffic.WritesRefused:
		return p.Say(styled.Bad, text.PicWritesRefused.With(text.Plain(m.Text))), p.Say(styled.Bad, text.Plain(m.Text))
	}
	const longest, shortest = 40, 14
	did := p.Say(styled.Code, text.Plain(strings.TrimPrefix(m.Text, "CONFIG SET ")))
	return did.Cut(longest), did.Cut(shortest)
}
