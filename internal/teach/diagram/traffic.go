package diagram

import (
	"fmt"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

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

// OfTraffic charts the last so many seconds. Its steps go through the last skipped of them.
func OfTraffic(app *traffic.App, state engine.State, seconds, skipped int64) Diagram {
	record := app.Record()
	whole := record.Seconds()
	return &trafficChart{app.Settings, record, app.Running, app.Waiting(), state, min(seconds, whole), min(skipped, whole)}
}

func (c *trafficChart) Mechanism() Mechanism { return Traffic }
func (c *trafficChart) Steps() int           { return int(min(max(c.grows, 1), trafficSteps)) }
func (c *trafficChart) At() int64            { return c.state.Now }
func (c *trafficChart) Scene(int) Scene      { return Scene{Hold: trafficHold} }

func (c *trafficChart) Draw(step int, box Box) []styled.Line {
	toCome := int64(c.Steps() - 1 - min(max(step, 0), c.Steps()-1))
	until := c.record.Seconds() - c.grows*toCome/int64(c.Steps())
	return clip(c.frame(pen{box}, until).draw(), box.Width, box.Height)
}

func (c *trafficChart) Print(width int, lang text.Lang) []styled.Line {
	return c.Draw(c.Steps(), Box{Width: width, Height: printedTrafficRows, Lang: lang})
}

// Percent writes a share so that 100% means all, and 0% none.
func Percent(share float64) text.Text {
	if 0.99 < share && share < 1 || 0 < share && share < 0.01 {
		return text.Plain(fmt.Sprintf("%.1f%%", min(max(100*share, 0.1), 99.9)))
	}
	return text.Plain(fmt.Sprintf("%.0f%%", 100*share))
}

// markWords says what a mark stands for, in full and for where room is short.
func (p pen) markWords(m traffic.Mark) (long, short styled.Line) {
	switch n := text.N(m.N); m.Kind {
	case traffic.DiedTogether:
		return p.say(styled.Dead, text.PicDiedTogether.With(n)), p.say(styled.Dead, text.PicDiedShort.With(n))
	case traffic.Stampede:
		return p.say(styled.Warn, text.PicStampede.With(n, text.Key(m.Text))), p.say(styled.Warn, text.PicStampedeShort.With(n))
	case traffic.EvictionBegan:
		return p.say(styled.Bad, text.PicEvictionBegan), p.say(styled.Bad, text.UIEviction)
	case traffic.WritesRefused:
		return p.say(styled.Bad, text.PicWritesRefused.With(text.Plain(m.Text))), p.say(styled.Bad, text.Plain(m.Text))
	}
	const longest, shortest = 40, 14
	did := p.say(styled.Code, text.Plain(strings.TrimPrefix(m.Text, "CONFIG SET ")))
	return did.Cut(longest), did.Cut(shortest)
}
