package repl

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/lesson"
)

// A move is one command or skip of a lesson, with what the engine made of it.
type move struct {
	line  int
	words []string // nil for a skip or a reset
	skip  int64
	reset bool

	now           int64
	reply         []string
	removed       []engine.Removed
	before, after engine.Census
	reaping       bool  // the periodic cycle has dead keys left to find
	onEdge        bool  // its key has a moment left, which a real clock may use up
	fields        int64 // that have expired so far
	repeated      bool
}

// movesOf takes a lesson's own way through, with each :repeat written out.
func movesOf(l *lesson.Lesson, seed uint64) []move {
	var moves []move
	var w *world
	var m move
	note := func(work func()) {
		m.now, m.before = w.engine.Now(), w.engine.Census(w.client.DB())
		work()
		m.after = w.engine.Census(w.client.DB())
		m.reaping = w.engine.State().Config.ActiveExpire && m.after.Dead > 0
		moves, m = append(moves, m), move{line: m.line, fields: m.fields}
	}
	reset := func() {
		w = newWorld(new(engine.Client), resetStep{seed: seed, start: lessonStart})
		w.engine.Listen(func(event engine.Event) {
			if gone, ok := event.(engine.Removed); ok {
				m.removed = append(m.removed, gone)
			} else if field, ok := event.(engine.FieldRemoved); ok && field.Cause != engine.DeadlineInPast {
				m.fields++
			}
		})
		note(func() { m.reset, m.fields = true, 0 })
	}
	do := func(words []string) {
		key, _ := w.engine.Inspect(w.client.DB(), words[min(1, len(words)-1)])
		m.onEdge = key.Deadline != 0 && !key.Dead && key.Deadline-w.engine.Now() < 500
		note(func() { m.words, m.reply = words, flatReply(w.do(words)) })
	}
	skip := func(ms int64) { note(func() { m.skip = ms; w.engine.Advance(ms) }) }
	reset()
	for _, screen := range l.Screens() {
		for _, c := range slices.Concat(screen.Setup, screen.Path()) {
			if m.line = c.Line; strings.EqualFold(c.Text, ":reset") {
				reset()
			}
			work, _ := w.stepOf(w.filled(c)) // nil for a colon command that only looks
			switch work := work.(type) {
			case skipStep:
				skip(int64(work))
			case commandStep:
				for range work.times {
					do(work.words)
				}
			case repeatStep:
				for i := range work.count {
					if i > 0 && work.every > 0 {
						skip(work.every)
					}
					m.repeated = true
					do(work.fill(i+1, rand.New(&w.dice)))
				}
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
