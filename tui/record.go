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
	"keyfall/internal/text/styled"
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
	writer := format(title, lang.String(), size)
	// The file must not depend on the terminal that keyfall runs in.
	defer styled.MeasureBy(styled.Method())
	styled.MeasureBy(writer.Method())
	c := camera{
		model:  newModel(cmp.Or(meter.Context, context.Background()), stage.Session, history.Open("")),
		writer: writer,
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

// playStep presses Enter, and stays until the picture has played and the new text can have been read.
func (c *camera) playStep() {
	start := c.now
	was := c.caption.seen
	played := new(outcome)
	c.session.Run(c.runner.ctx, "", played.add)
	c.showOutcome(played)
	c.addFrame()

	var caption []styled.Line
	if now := c.caption.seen; now.Page != was.Page || now.Revision != was.Revision {
		caption = c.captionInSight()
	}
	reply := c.replyInSight(played)
	c.now += min(timeToRead(caption)/2, mostLead)
	c.playPicture()
	c.now = max(c.now, start+timeToRead(caption)+timeToSkim(reply), start+replyTime)
	if caption != nil {
		c.scrollCaption()
	}
	c.scrollConsole()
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

// scrollCaption goes through a caption that is longer than its box.
func (c *camera) scrollCaption() {
	for c.caption.below > 0 && !c.layout.caption.Empty() {
		fresh := min(c.caption.below, c.layout.caption.Dy())
		c.caption.scroll(fresh)
		c.addFrame()
		c.now += max(timeToRead(lastRows(c.captionInSight(), fresh)), replyTime)
	}
}

// scrollConsole goes through the first pages of a long reply. Nobody would watch a thousand keys go by.
func (c *camera) scrollConsole() {
	const mostPages = 4
	for page := 1; page < mostPages && c.console.below() > 0; page++ {
		fresh := min(c.console.below(), c.layout.console.Dy())
		c.console.scroll(fresh)
		c.addFrame()
		rows, _ := c.console.window()
		c.now += max(timeToSkim(lastRows(rows, fresh)), replyTime)
	}
	c.console.toEnd()
}

func (c *camera) captionInSight() []styled.Line {
	box := c.layout.caption
	if box.Empty() {
		return nil
	}
	return c.caption.window(c.caption.rows(c.view, box.Dx()), box.Dy())
}

func (c *camera) replyInSight(played *outcome) []styled.Line {
	fresh := 0
	for _, e := range played.log.entries {
		fresh += len(e.layOut(c.console.viewport))
	}
	rows, _ := c.console.window()
	return lastRows(rows, fresh)
}

func lastRows(rows []styled.Line, n int) []styled.Line { return rows[max(len(rows)-n, 0):] }

// timeToRead counts words, and neither the bars of a chart nor the room between its columns.
func timeToRead(rows []styled.Line) time.Duration {
	return time.Duration(styled.Width(spoken(rows))) * columnTime
}

// timeToSkim is for the console, whose text is looked over rather than read.
func timeToSkim(rows []styled.Line) time.Duration { return timeToRead(rows) / 2 }

func (c *camera) addFrame() {
	c.refresh()
	c.draw()
	c.writer.Show(c.canvas.Buffer, c.now)
}
