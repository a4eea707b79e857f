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

// A move is one thing that a lesson does, with what the engine made of it. A real Redis follows a
// lesson move by move.
type move struct {
	kind   moveKind
	line   int // This line of the lesson made the move.
	client string
	words  []string
	skip   int64 // A skip takes so many milliseconds.

	now           int64 // The engine's clock showed this time before the move.
	reply         []string
	removed       []engine.Removed
	before, after engine.Census
	expiredFields int64 // So many fields of hashes have expired since the last reset.
	reaping       bool  // The periodic cycle has dead keys left to find.
	nearDeadline  bool  // The command's key has a moment left, which a real clock may use up.
	repeated      bool  // The command is one of those of a :repeat.
	fromJob       bool  // A job sent the command, so nobody sees its reply.
}

type moveKind int

const (
	commandMove moveKind = iota
	skipMove
	resetMove
	quitMove
)

// A recorder runs a lesson on the engine, and writes down its moves.
type recorder struct {
	seed          uint64
	world         *sim.World
	line          int
	expiredFields int64
	removed       []engine.Removed // These keys have gone during the present move.
	moves         []move
}

// movesOf takes a lesson's own way through, with each :repeat written out.
func movesOf(l *lesson.Lesson, seed uint64) []move {
	r := &recorder{seed: seed}
	r.reset()
	canFollow := true
	for _, screen := range l.Screens() {
		for _, c := range slices.Concat(screen.Setup, screen.Path()) {
			r.line = c.Line
			if strings.EqualFold(c.Text, ":reset") {
				r.reset()
				canFollow = true
			}
			if testedApart(c) {
				canFollow = false
			}
			if canFollow {
				r.run(c)
			}
		}
	}
	return r.moves
}

func (r *recorder) run(c lesson.Command) {
	step, _ := sim.Parse(c.WithCursor(r.world.Latest.Cursor))
	switch step := step.(type) {
	case nil: // A colon command that only looks is no step.
	case sim.Tick:
		r.passTime(step)
	case sim.Skip:
		r.skipWithJobs(int64(step))
	case sim.Quit:
		r.world.Run(step, work.Meter{}, nil)
		r.moves = append(r.moves, move{kind: quitMove, client: string(step)})
	case sim.Become, sim.Every, sim.StopJob, sim.Stall, sim.Machine: // Only the engine takes these steps.
		r.world.Run(step, work.Meter{}, nil)
	case sim.Command:
		for range step.Times {
			r.command(move{client: step.Client, words: step.Words})
		}
	case sim.Repeat:
		for i := range step.Count {
			if i > 0 && step.Every > 0 {
				r.passTime(sim.Skip(step.Every))
			}
			r.command(move{words: step.Fill(r.world, i+1), repeated: true})
		}
	default:
		panic("a real Redis cannot follow " + c.Text)
	}
}

// record adds a move, with the state of the engine before and after act has made that move.
func (r *recorder) record(m move, act func(*move)) {
	e := r.world.Engine
	r.removed = nil
	m.line = r.line
	m.now = e.Now()
	m.before = e.Census(r.world.DB())
	act(&m)
	m.after = e.Census(r.world.DB())
	m.reaping = e.State().Config.ActiveExpire && m.after.Dead > 0
	m.removed = r.removed
	m.expiredFields = r.expiredFields
	r.moves = append(r.moves, m)
}

func (r *recorder) listen(event engine.Event) {
	switch event := event.(type) {
	case engine.Removed:
		r.removed = append(r.removed, event)
	case engine.FieldRemoved:
		if event.Cause != engine.DeadlineInPast {
			r.expiredFields++
		}
	}
}

func (r *recorder) reset() {
	r.world = sim.New(sim.Reset{Seed: r.seed, Start: span.DefaultStart})
	r.expiredFields = 0
	r.moves = append(r.moves, move{kind: resetMove})
}

// command runs the words of a move as its client, or as the present client if it names none.
func (r *recorder) command(m move) {
	const moment = 500 // milliseconds
	w := r.world
	firstArgument := m.words[min(1, len(m.words)-1)]
	key, _ := w.Engine.Inspect(w.DB(), firstArgument)
	m.nearDeadline = key.Deadline != 0 && !key.Dead && key.Deadline-w.Engine.Now() < moment
	r.record(m, func(m *move) {
		outcome := w.Run(sim.Command{Client: m.client, Times: 1, Words: m.words}, work.Meter{}, r.listen)
		m.client = cmp.Or(m.client, w.Present())
		m.reply = flatReply(outcome.Replies[0])
	})
}

func (r *recorder) passTime(step sim.Step) {
	r.record(move{kind: skipMove}, func(m *move) {
		r.world.Run(step, work.Meter{}, r.listen)
		m.skip = r.world.Engine.Now() - m.now
	})
}

// skipWithJobs parts a skip at each run of a job, so that Redis can be sent the job's command. No
// lesson has two jobs at once.
func (r *recorder) skipWithJobs(ms int64) {
	e := r.world.Engine
	end := e.Now() + ms
	for e.Now() < end {
		jobs := r.world.Jobs()
		if len(jobs) == 0 || jobs[0].Next > end {
			r.passTime(sim.Skip(end - e.Now()))
			return
		}
		r.passTime(sim.Skip(jobs[0].Next - e.Now()))
		words, _ := rediscli.Split(jobs[0].Command())
		r.moves = append(r.moves, move{line: r.line, client: jobs[0].Client, words: words, fromJob: true})
	}
}

// flatReply is a reply as a list of strings, in the form that flatRedis gives a real server's.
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

// startsWith says whether words begin with any of the names, such as "GET" or "CONFIG SET".
func startsWith(words []string, names ...string) bool {
	if len(words) > 1 && containsFold(names, words[0]+" "+words[1]) {
		return true
	}
	return len(words) > 0 && containsFold(names, words[0])
}

// partOfScan says whether the move is one call of a SCAN that takes several.
func (m move) partOfScan() bool {
	return startsWith(m.words, "SCAN") && len(m.words) > 1 && (m.words[1] != "0" || m.reply[0] != "0")
}

func (m move) outOfMemory() bool {
	return len(m.reply) == 1 && strings.HasPrefix(m.reply[0], "(error) OOM")
}

// killedClient is the lesson's name for the client that the move closes by its address, if any.
func (m move) killedClient() string {
	if len(m.words) != 4 || !startsWith(m.words, "CLIENT KILL") || !startsWith(m.words[2:], "ADDR") {
		return ""
	}
	return strings.TrimSuffix(m.words[3], ":0")
}

// forRedis is the command with no memory limit, and with dates near the lesson's moved to today.
func (m move) forRedis() []string {
	const month = 30 * 86_400 // seconds
	words := slices.Clone(m.words)
	ahead := time.Now().UnixMilli() - m.now
	for i := 1; i < len(words); i++ {
		n, _ := strconv.ParseInt(words[i], 10, 64)
		isExpireAt := strings.HasSuffix(strings.ToUpper(words[0]), "EXPIREAT")
		dated := startsWith(words[i-1:], "EXAT", "PXAT") || isExpireAt && i == 2
		switch {
		case startsWith(words, "CONFIG SET") && startsWith(words[i-1:], "maxmemory", "maxmemory-clients"):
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
	return startsWith(strings.Fields(c.Text), ":traffic", ":replica", ":restart", ":overhead", ":open", "CONFIG REWRITE")
}

// opensApart says whether a lesson starts with something that a real Redis cannot follow.
func opensApart(l *lesson.Lesson) bool {
	first := l.Steps[0].Screens[0]
	return slices.ContainsFunc(slices.Concat(first.Setup, first.Run), testedApart)
}
