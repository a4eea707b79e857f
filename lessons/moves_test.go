package lessons_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/text/span"
)

// A move is one command or skip of a lesson, with what the engine made of it.
type move struct {
	line   int
	client string
	words  []string // nil for a skip or a reset
	skip   int64
	reset  bool

	now           int64
	reply         []string
	removed       []engine.Removed
	before, after engine.Census
	reaping       bool  // the periodic cycle has dead keys left to find
	onEdge        bool  // its key has a moment left, which a real clock may use up
	fields        int64 // that have expired so far
	repeated      bool
	unchecked     bool // a job sent it, whose reply nobody sees
	quits         bool
}

// movesOf takes a lesson's own way through, with each :repeat written out.
func movesOf(l *lesson.Lesson, seed uint64) []move {
	var moves []move
	var w *sim.World
	var m move
	var apart bool
	note := func(work func()) {
		m.now, m.before = w.Engine.Now(), w.Engine.Census(w.DB())
		work()
		m.after = w.Engine.Census(w.DB())
		m.reaping = w.Engine.State().Config.ActiveExpire && m.after.Dead > 0
		moves, m = append(moves, m), move{line: m.line, fields: m.fields}
	}
	listen := func(event engine.Event) {
		if gone, ok := event.(engine.Removed); ok {
			m.removed = append(m.removed, gone)
		} else if field, ok := event.(engine.FieldRemoved); ok && field.Cause != engine.DeadlineInPast {
			m.fields++
		}
	}
	reset := func() {
		w = sim.New(sim.Reset{Seed: seed, Start: span.DefaultStart})
		note(func() { m.reset, m.fields = true, 0 })
	}
	do := func(client string, words []string) {
		key, _ := w.Engine.Inspect(w.DB(), words[min(1, len(words)-1)])
		m.onEdge = key.Deadline != 0 && !key.Dead && key.Deadline-w.Engine.Now() < 500
		note(func() {
			reply := w.Run(sim.Command{Client: client, Times: 1, Words: words}, work.Meter{}, listen).Replies[0]
			m.client, m.words, m.reply = cmp.Or(client, w.Present()), words, flatReply(reply)
		})
	}
	skip := func(step sim.Step) {
		note(func() {
			w.Run(step, work.Meter{}, listen)
			m.skip = w.Engine.Now() - m.now
		})
	}
	reset()
	for _, screen := range l.Screens() {
		for _, c := range slices.Concat(screen.Setup, screen.Path()) {
			m.line = c.Line
			if strings.EqualFold(c.Text, ":reset") {
				reset()
			}
			step, _ := sim.Parse(c.WithCursor(w.Latest.Cursor)) // nil for a colon command that only looks
			apart = apart && !strings.EqualFold(c.Text, ":reset") || testedApart(c)
			if apart {
				continue
			}
			switch step := step.(type) {
			case nil:
			case sim.Tick:
				skip(step)
			case sim.Skip:
				for end := w.Engine.Now() + int64(step); w.Engine.Now() < end; {
					jobs := w.Jobs()
					if len(jobs) == 0 || jobs[0].Next > end {
						skip(sim.Skip(end - w.Engine.Now()))
						break
					}
					skip(sim.Skip(jobs[0].Next - w.Engine.Now())) // no lesson has two at once
					words, _ := rediscli.Split(jobs[0].Command())
					moves = append(moves, move{line: c.Line, client: jobs[0].Client, words: words, unchecked: true})
				}
			case sim.Quit:
				w.Run(step, work.Meter{}, nil)
				moves = append(moves, move{client: string(step), quits: true})
			case sim.Become, sim.Every, sim.StopJob:
				w.Run(step, work.Meter{}, nil)
			case sim.Command:
				for range step.Times {
					do(step.Client, step.Words)
				}
			case sim.Repeat:
				for i := range step.Count {
					if i > 0 && step.Every > 0 {
						skip(sim.Skip(step.Every))
					}
					m.repeated = true
					do("", step.Fill(w, i+1))
				}
			default:
				panic("a real Redis cannot follow " + c.Text)
			}
		}
	}
	return moves
}

func flatReply(r engine.Reply) []string {
	switch r.Type {
	case engine.NilReply, engine.NilArrayReply:
		return []string{"(nil)"}
	case engine.IntegerReply:
		return []string{strconv.FormatInt(r.Int, 10)}
	case engine.ErrorReply:
		return []string{"(error) " + r.Text}
	case engine.StatusReply, engine.BulkReply, engine.DoubleReply, engine.VerbatimReply:
		return []string{r.Text}
	}
	var values []string
	for _, item := range r.Items {
		values = append(values, flatReply(item)...)
	}
	return values
}

func containsFold(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}

func is(words []string, names ...string) bool {
	return len(words) > 0 && (containsFold(names, words[0]) || len(words) > 1 && containsFold(names, words[0]+" "+words[1]))
}

func (m move) partOfScan() bool {
	return is(m.words, "SCAN") && len(m.words) > 1 && (m.words[1] != "0" || m.reply[0] != "0")
}

func (m move) outOfMemory() bool {
	return len(m.reply) == 1 && strings.HasPrefix(m.reply[0], "(error) OOM")
}

// forRedis is the command with no memory limit, and with dates near the lesson's moved to today.
func (m move) forRedis() []string {
	const month = 30 * 86_400
	words, ahead := slices.Clone(m.words), time.Now().UnixMilli()-m.now
	for i := 1; i < len(words); i++ {
		n, _ := strconv.ParseInt(words[i], 10, 64)
		dated := is(words[i-1:], "EXAT", "PXAT") || i == 2 && strings.HasSuffix(strings.ToUpper(words[0]), "EXPIREAT")
		switch {
		case is(words, "CONFIG SET") && is(words[i-1:], "maxmemory"):
			words[i] = "0"
		case dated && max(n-m.now/1000, m.now/1000-n) < month:
			words[i] = fmt.Sprint(n + ahead/1000)
		case dated && max(n-m.now, m.now-n) < month*1000:
			words[i] = fmt.Sprint(n + ahead)
		}
	}
	return words
}

// testedApart says whether a line starts something that has tests of its own on a real Redis.
func testedApart(c lesson.Command) bool {
	return is(strings.Fields(c.Text), ":traffic", ":replica", ":restart", ":overhead", ":open", "CONFIG REWRITE")
}
