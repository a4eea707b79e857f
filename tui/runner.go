package tui

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/history"
	"keyfall/internal/front/prompt"
	"keyfall/internal/redis/kind"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

const (
	// slowTicks is how long a line runs before its progress is shown.
	slowTicks = 2
	// maxRemembered is how many of the last lines of a pasted block go into the history.
	maxRemembered = 50
)

// A queuedLine is a line that the runner has yet to finish.
type queuedLine struct {
	text   string
	source prompt.Source
	kind   kind.Kind
	quiet  bool // A key stands for the line, which is therefore neither echoed nor remembered.

	// If work is set, work runs in place of the text, and the text only names the work.
	work func(context.Context, func(repl.Result))
}

// run runs the line, and says whether the line belongs in the history.
func (l queuedLine) run(ctx context.Context, session *repl.Session, show func(repl.Result)) (remember bool) {
	if l.work != nil {
		l.work(ctx, show)
		return false
	}
	ran := l.source == prompt.Typed // A pasted line may be only the prose of an article.
	entered := prompt.Line{Text: l.text, Source: l.source, Kind: l.kind}
	entered.Run(ctx, session, func(r repl.Result) {
		ran = ran || prompt.Answers(r)
		if l.quiet && r.Input == l.text {
			r.Input = ""
			r.Background = true
		}
		show(r)
	})
	return ran && !l.quiet
}

// A runner runs lines in their order, away from the goroutine that draws. All the lines that are
// waiting run together, and come back to the model as one outcome.
type runner struct {
	ctx     context.Context
	session *repl.Session
	history *history.History
	wrap    func(context.Context) context.Context // If set, wrap makes the context that lines run under.

	inBrowser bool

	waiting []queuedLine
	running []queuedLine
	cancel  context.CancelFunc
	ticks   int  // The ticks since the running lines started.
	stopped bool // Ctrl-C has been pressed, and the work has yet to end.
}

func (r *runner) add(l queuedLine) { r.waiting = append(r.waiting, l) }

// addQuiet adds a line that a key stands for.
func (r *runner) addQuiet(text string) { r.add(queuedLine{text: text, quiet: true}) }

func (r *runner) busy() bool { return r.running != nil }

// start returns the command that runs all the waiting lines, unless others are still running.
func (r *runner) start() tea.Cmd {
	if r.busy() || len(r.waiting) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(r.ctx)
	if r.wrap != nil {
		ctx = r.wrap(ctx)
	}
	r.running = r.waiting
	r.waiting = nil
	r.cancel = cancel
	r.ticks = 0
	r.stopped = false

	// The command runs on another goroutine, so the command gets copies and never reads the runner.
	lines := r.running
	session := r.session
	past := r.history
	o := &outcome{inBrowser: r.inBrowser}
	return func() tea.Msg {
		for i, l := range lines {
			if ctx.Err() != nil || o.quit {
				session.EndText(o.add)
				break
			}
			remember := l.run(ctx, session, o.add)
			if remember && i >= len(lines)-maxRemembered {
				past.Add(l.text)
			}
		}
		o.history = past.Lines()
		return o
	}
}

func (r *runner) finish() {
	r.cancel()
	r.running = nil
}

// stop ends the line that is running, and drops those behind it.
func (r *runner) stop() {
	r.cancel()
	r.waiting = nil
	r.stopped = true
}

func (r *runner) tick() (shown bool) {
	r.ticks++
	return r.slow()
}

// slow says that the running lines have taken long enough for their progress to be shown.
func (r *runner) slow() bool { return r.busy() && r.ticks >= slowTicks }

// progress is the rows that stand for the work until it is done.
func (r *runner) progress(width int, lang text.Lang, noKeyboard bool) []styled.Line {
	what := styled.Of(styled.Code, "> "+text.Plain(r.running[0].text).In(lang))
	if r.running[0].work != nil {
		what = styled.Of(styled.Normal, text.Plain(r.running[0].text).In(lang))
	} else if len(r.running) > 1 {
		what = say(styled.Normal, text.UIRunningLines.With(text.N(len(r.running))), lang)
	}
	share := r.session.Progress()
	meter := chart.Gauge(styled.Normal, share, clamp(width-20, 4, 12))
	meter = meter.Add(styled.Normal, fmt.Sprintf(" %3.0f%%  ", 100*share))
	switch {
	case r.stopped:
		meter = meter.Add(styled.Warn, text.UIStopping.In(lang))
	case !noKeyboard:
		meter = meter.Add(styled.Dim, text.UIStopHint.In(lang))
	}
	return []styled.Line{what.Cut(width), meter}
}
