// Package latency draws Redis's one thread as a lane of blocks, with the requests that wait behind them.
//
// The picture is of one thread.Run. Its steps move along the lane from left to right. Start at this
// file, which chooses the run. frame.go shares out the rows. lanes.go, legend.go and waiting.go
// draw them, and words.go has the title and the sentence.
package latency

import (
	"slices"
	"time"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "latency"

// Invite is the text of the empty tab.
func Invite(engine.State) diagram.Invitation {
	return diagram.Invitation{About: text.TabAboutLatency, Settings: text.TabLatencyIdle, Try: []string{":demo latency"}}
}

const (
	playedSteps = 14
	stepHold    = 120 * time.Millisecond
	printedRows = 12
)

type picture struct {
	thread.Run
	main    thread.Block  // the longest block, which the words are about
	earlier *thread.Block // an earlier block of the same kind, to compare with
	later   *thread.Block // a short block that has come since
	steps   int
}

// Played pictures a run, in steps.
func Played(record *thread.Record, run thread.Run) diagram.Diagram {
	return newPicture(record, run, playedSteps)
}

// Live pictures the latest run that is worth showing, and beside it the latest thing that the thread has done
// since. It is nil if the thread has done nothing. rate is how many requests arrive each second.
func Live(record *thread.Record, rate int) diagram.Diagram {
	return latest(record, rate, 1)
}

// LivePlayed is Live, in steps.
func LivePlayed(record *thread.Record, rate int) diagram.Diagram {
	return latest(record, rate, playedSteps)
}

func latest(record *thread.Record, rate, steps int) diagram.Diagram {
	newest, hasRun := record.Newest(rate)
	if !hasRun {
		return nil
	}
	worthShowing := slices.DeleteFunc(record.Runs(), thread.Run.IsSlight)
	if len(worthShowing) == 0 {
		return newPicture(record, newest, steps)
	}
	shown := worthShowing[len(worthShowing)-1]
	if outdates(newest, shown) {
		return newPicture(record, newest, steps)
	}
	p := newPicture(record, shown, steps)
	if newest.Serial != p.Serial {
		p.later = &newest.Blocks[newest.Main()]
	}
	return p
}

// outdates says whether a slight run takes the picture from an earlier one: if it is the same work done
// better, or the other is long past. A short command never does.
func outdates(newest, shown thread.Run) bool {
	const longPast = 60_000
	isSameWork := areComparable(shown.Blocks[shown.Main()], newest.Blocks[newest.Main()])
	return newest.Serial > shown.Serial && (isSameWork || newest.At-shown.At > longPast)
}

func newPicture(record *thread.Record, run thread.Run, steps int) *picture {
	p := &picture{Run: run, main: run.Blocks[run.Main()], steps: steps}
	for _, other := range record.Runs() {
		block := other.Blocks[other.Main()]
		if other.Serial < run.Serial && !other.IsSlight() && areComparable(block, p.main) {
			p.earlier = &block
		}
	}
	return p
}

// areComparable holds for two ways of doing the same thing, such as two SORTs, two cycles, or a DEL and an UNLINK.
// The same again tells nothing, and a SORT with LIMIT has its own comparison.
func areComparable(earlier, main thread.Block) bool {
	if areAlike(earlier.Cost(), main.Cost()) || withoutLimit(main) != nil {
		return false
	}
	if earlier.Task == main.Task && main.Task != engine.CommandTask {
		return true
	}
	return isSort(earlier) && isSort(main) || earlier.IsMostlyOneValue() && main.IsMostlyOneValue()
}

func areAlike(a, b engine.Cost) bool { return a < b*11/10 && b < a*11/10 }

func isSort(b thread.Block) bool { return b.Part(engine.LoadPart).Count > 0 }

func (p *picture) Tab() string             { return Tab }
func (p *picture) Steps() int              { return p.steps }
func (p *picture) At() int64               { return p.Run.At }
func (p *picture) Scene(int) diagram.Scene { return diagram.Scene{Hold: stepHold} }

func (p *picture) Draw(step int, box diagram.Box) []styled.Line {
	step = min(max(step, 0), p.steps-1)
	return diagram.Clip(p.frame(diagram.Pen{Box: box}, step).draw(), box.Width, box.Height)
}

func (p *picture) Print(width int, lang text.Lang) []styled.Line {
	rows := p.Draw(p.steps, diagram.Box{Width: width, Height: printedRows, Lang: lang})
	return slices.DeleteFunc(rows, func(row styled.Line) bool { return row.Width() == 0 })
}
