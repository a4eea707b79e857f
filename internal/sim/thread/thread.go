// Package thread remembers the long blocks of Redis's one thread, and says how long a request waits
// behind them.
//
// A cost never moves the clock. So a block starts at the clock's time and reaches into the future, and
// the requests of that future wait for it. Start at this file.
package thread

import (
	"slices"

	"keyfall/engine"
)

const (
	// Noticeable is the shortest block that a Record keeps. A turn of eviction is just this long.
	Noticeable = 500 * engine.Microsecond
	// Slow is the cost from which a block is worth a remark. SLOWLOG starts there too, by default.
	Slow = 10 * engine.Millisecond

	maxRuns = 8
)

// A Sender is who gave the thread a block to do.
type Sender struct {
	Name  string // tells the senders apart, since each waits for its reply before it sends again
	Typed bool   // The learner's own line did it, and no background work.
	Paced bool   // Its commands are due at a rate of their own. Any other sender just waits for its reply.
}

// Record is what the thread has lately done. Its zero value is an idle thread.
type Record struct {
	runs   []Run // the oldest first
	line   lineState
	latest *Block // the latest typed block, if it was too short for a run and came after them all
	worst  *Run   // the run with the longest block since BeginStep
	claims []claim
	begun  int // how many runs there have been
}

// A lineState says what the typed line that is under way has done so far.
type lineState uint8

const (
	nothingNotable lineState = iota
	evictedBriefly           // The latest block is that eviction, and the ordinary command after it does not replace it.
	hasRun                   // The line's further blocks join its run.
)

// A claim is a sender's block that the clock has not yet seen the end of.
type claim struct{ Block }

// Clone returns a copy. Runs never change, so the copy shares their blocks.
func (r Record) Clone() Record {
	r.runs = slices.Clone(r.runs)
	r.claims = slices.Clone(r.claims)
	return r
}

// BeginStep keeps what the learner does next apart from what the learner did before.
func (r *Record) BeginStep() {
	r.line = nothingNotable
	r.worst = nil
}

// Worst is the run that has got the longest block since BeginStep, or nil.
func (r *Record) Worst() *Run { return r.worst }

// Runs lists the runs that are kept, the oldest first.
func (r *Record) Runs() []Run { return slices.Clone(r.runs) }

// Newest is the latest run. If the learner has typed something since that was too short for a run, it is a run of
// that alone, with no serial number and so many requests arriving each second.
func (r *Record) Newest(rate int) (run Run, found bool) {
	if r.latest != nil {
		run = Run{At: r.latest.At, Typed: true, Rate: rate}
		run.add(*r.latest)
		return run, true
	}
	if len(r.runs) == 0 {
		return Run{}, false
	}
	return r.runs[len(r.runs)-1], true
}

// Add takes in a block. rate is how many requests a second are arriving meanwhile.
func (r *Record) Add(from Sender, done engine.Block, now int64, rate int) {
	block := Block{Block: done, Turns: 1, LongestTurn: done.Cost(), sender: from}
	if block.Length() < Noticeable && !block.IsLaterTurn {
		r.addShort(from, block)
		return
	}
	block.Behind = r.othersAhead(from.Name, now)
	run := r.addToRun(from, block, rate)
	joined := run.last
	joined.Behind = block.Behind
	joined.sender = from
	r.claim(joined, now)
	if r.worst == nil || run.Longest() >= r.worst.Longest() {
		r.worst = &run
	}
}

func (r *Record) addShort(from Sender, block Block) {
	if !from.Typed || r.line != nothingNotable {
		return
	}
	r.latest = &block
	if block.Task == engine.EvictionTask {
		r.line = evictedBriefly
	}
}

func (r *Record) addToRun(from Sender, block Block, rate int) Run {
	last := len(r.runs) - 1
	if last < 0 || !r.runs[last].takes(block, from.Typed, r.line == hasRun) {
		r.makeRoom()
		r.begun++
		r.runs = append(r.runs, Run{Serial: r.begun, At: block.At, Typed: from.Typed, Rate: rate})
		last = len(r.runs) - 1
	}
	r.runs[last].add(block)
	r.latest = nil
	if from.Typed {
		r.line = hasRun
	}
	return r.runs[last]
}

// makeRoom forgets the oldest run, but a slight one before any that is worth showing.
func (r *Record) makeRoom() {
	if len(r.runs) == maxRuns {
		at := max(slices.IndexFunc(r.runs, Run.IsSlight), 0)
		r.runs = slices.Delete(r.runs, at, at+1)
	}
}

// othersAhead is how long the thread still needs for the blocks of other senders.
func (r *Record) othersAhead(sender string, now int64) (ahead engine.Cost) {
	for _, c := range r.claims {
		if c.sender.Name != sender {
			ahead += min(c.Cost(), c.left(now))
		}
	}
	return ahead
}

// claim keeps one block for each sender. Two that one sender gives at the same time on the clock do not
// add up, since in Redis the other clients would be served between them.
func (r *Record) claim(block Block, now int64) {
	block.At = now
	next := claim{block}
	r.forgetEnded(now)
	switch at := slices.IndexFunc(r.claims, func(c claim) bool { return c.sender.Name == block.sender.Name }); {
	case at < 0:
		r.claims = append(r.claims, next)
	case next.left(now) > r.claims[at].left(now):
		r.claims[at] = next
	}
}

func (r *Record) forgetEnded(now int64) {
	r.claims = slices.DeleteFunc(r.claims, func(c claim) bool { return c.left(now) == 0 })
}

// left is the time from now to the end of the block.
func (c claim) left(now int64) engine.Cost {
	return max(c.Behind+c.Cost()-sinceMillis(c.At, now), 0)
}

// Wait is how long a request that arrives now waits for the thread, with so many arriving each second.
func (r *Record) Wait(now int64, rate int) (wait engine.Cost) {
	if len(r.claims) == 0 {
		return 0
	}
	r.forgetEnded(now)
	for _, c := range r.claims {
		wait = max(wait, c.WaitAt(sinceMillis(c.At, now), rate))
	}
	return wait
}

// Restart forgets who waits, since the process that they waited for has gone.
func (r *Record) Restart() { r.claims = nil }

// sinceMillis is the time between two moments on the clock, up to a year. A Cost cannot hold all that the clock can.
func sinceMillis(from, to int64) engine.Cost {
	const year = 365 * 86_400_000
	return engine.Cost(min(max(to-from, 0), year)) * engine.Millisecond
}
