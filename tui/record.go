package tui

import (
	"cmp"
	"context"
	"image"
	"time"

	"keyfall/internal/front/history"
	"keyfall/internal/host/work"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/recording"
)

// The pace of a recording.
const (
	// columnTime is the time to read one column of a caption. That is about 240 words a minute.
	columnTime = 42 * time.Millisecond
	// mostLead is the longest that a picture waits at its first step, while a new caption is read.
	mostLead  = 3 * time.Second
	replyTime = 2 * time.Second
	endTime   = 3 * time.Second

	maxRecordingBytes = 10 << 20
)

// A camera plays a stage on a screen that nobody sees. It counts ticks in place of waiting for them.
type camera struct {
	*model
	writer recording.Writer
	now    time.Duration
}

// Record is how the keyfall program makes a recording: of a stage, on a screen of so many columns and rows.
func Record(meter work.Meter, stage *repl.Stage, format recording.Format, size image.Point) (string, error) {
	lang := stage.Lang()
	title := "keyfall: " + stage.Title.In(lang)
	c := camera{
		model:  newModel(cmp.Or(meter.Context, context.Background()), stage.Session, history.Open("")),
		writer: format(title, lang.String(), size),
	}
	c.noKeyboard = true
	c.size = size
	c.canvas.Resize(size.X, size.Y)
	c.console.clear()
	for step := range stage.Steps {
		c.playStep()
		if err := cmp.Or(meter.Check(int64(step+1), int64(stage.Steps)), stage.Problem); err != nil {
			return "", err
		}
		if c.writer.Size() > maxRecordingBytes {
			return "", text.RecordTooLarge.With(text.N(step+1), text.Bytes(maxRecordingBytes))
		}
	}
	return c.writer.End(c.now + endTime), nil
}

// playStep presses Enter, and stays until the caption can have been read and the picture has played.
func (c *camera) playStep() {
	start := c.now
	was := c.caption.seen
	played := new(outcome)
	c.session.Run(c.runner.ctx, "", played.add)
	c.showOutcome(played)
	c.refresh()

	reading := time.Duration(0)
	if now := c.caption.seen; now.Page != was.Page || now.Revision != was.Revision {
		reading = c.readingTime()
	}
	c.addFrame()
	c.now += min(reading/2, mostLead)
	c.playPicture()
	c.now = max(c.now, start+reading, start+replyTime)
	if reading > 0 {
		c.readOn()
	}
}

func (c *camera) playPicture() {
	if c.layout.mechanism.Empty() {
		return
	}
	if c.mechanism.tab().phase == paused { // Nobody is there to press the space bar.
		c.mechanism.toggle()
	}
	for c.mechanism.tab().moving() {
		c.now += tickTime
		if c.mechanism.tab().tick() {
			c.addFrame()
		}
	}
}

// readOn scrolls through a caption that is longer than its box.
func (c *camera) readOn() {
	for !c.layout.caption.Empty() && c.caption.scroll(c.layout.caption.Dy()) {
		c.addFrame()
		c.now += c.readingTime()
	}
}

// readingTime is for the rows of the caption that are in sight.
func (c *camera) readingTime() (total time.Duration) {
	box := c.layout.caption
	if box.Empty() {
		return 0
	}
	for _, row := range c.caption.window(c.caption.rows(c.view, box.Dx()), box.Dy()) {
		total += time.Duration(row.Width()) * columnTime
	}
	return total
}

func (c *camera) addFrame() {
	c.refresh()
	c.draw()
	c.writer.Show(c.canvas.Buffer, c.now)
}
