package sim

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
)

// Repeat is the step that runs a command many times as the present client, filling in its blanks.
type Repeat struct {
	Count    int
	Every    int64 // the time between two commands
	template template
}

// Fill makes the i-th command, drawing from the world's random generator.
func (r Repeat) Fill(w *World, i int) []string { return r.template.fill(i, 0, rand.New(&w.generator)) }

func (r Repeat) check(w *World) error { return w.checkBackground(r.Every * int64(r.Count-1)) }

func (r Repeat) run(w *World, meter work.Meter) Outcome {
	var o Outcome
	var gap Skip // the time since the last command
	before := w.counters()
	stalled := w.Stalled(w.present.Name)
	for o.Commands < r.Count && !o.Stopped {
		kills := w.Kills
		reply := w.doInForeground(w.present, r.Fill(w, o.Commands+1), nil, o.Commands == r.Count-1)
		o.count(reply)
		gap = 0
		o.Killed = w.Kills > kills
		if o.Killed {
			break
		}
		if isLimit(reply) {
			o.Limit = reply.Text // Millions more refusals would only waste time.
			break
		}
		if o.Commands < r.Count {
			if r.Every > 0 {
				gap, o.Stopped = w.pass(Skip(r.Every), meter.Part(), &o.Background)
			}
			o.Stopped = o.Stopped || !w.continues(meter, int64(o.Commands), int64(r.Count))
		}
	}
	r.Count = o.Commands
	o.steps = []Step{r, gap}
	if words, refused := w.refusedAll(before, o.Tally, r.template.words); refused {
		left := leftOut{Step: r}
		evicted := w.counters().evicted != before.evicted
		if r.Every > 0 || r.template.drawsRandomNumbers() || w.present.InTransaction() || evicted || stalled {
			standIn := r
			standIn.template = template{words: words}
			left.standIn = standIn
		}
		o.steps[0] = left
	}
	return o
}

func isLimit(reply engine.Reply) bool {
	return reply.Type == engine.ErrorReply && strings.HasPrefix(reply.Text, "ERR keyfall's limit")
}

func (r Repeat) savedLine() string {
	if isUnknown(r.template.words) { // The stand-in draws the same random numbers.
		r.template = template{words: append([]string{unknownName}, r.template.ranges()...)}
	}
	if r.Every == 0 {
		return fmt.Sprintf(":repeat %d %s", r.Count, r.template)
	}
	return fmt.Sprintf(":repeat %d every %dms %s", r.Count, r.Every, r.template)
}
