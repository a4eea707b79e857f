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
	"keyfall/internal/text/styled"
)

const (
	// slowTicks is how long a line runs before its progress is shown.
	slowTicks = 2
	// maxRemembered is how many of the last lines of a pasted block go into the history.
	maxRemembered = 50
)

type line struct {
	text   string
	source prompt.Source
	kind   kind.Kind
	quiet  bool // a key stands for it, so it is neither echoed nor remembered

	work func(context.Context, func(repl.Result)) // if it is set, it runs in place of the text, which only names it
}

// A runner runs lines in their order, away from the goroutine that draws.
type runner struct {
	ctx     context.Context
	session *repl.Session
	history *history.History
	wrap    func(context.Context) context.Context // what a line runs under, if not nil

	inBrowser bool

	waiting []line
	running []line
	cancel  context.CancelFunc
	ticks   int
	stopped bool // Ctrl-C has been pressed, and the work has yet to end
}

func (r *runner) add(l line) { r.waiting = append(r.waiting, l) }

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
	lines := r.waiting
	session := r.session
	past := r.history
	r.running, r.waiting = lines, nil
	r.cancel = cancel
	r.ticks, r.stopped = 0, false
	o := &outcome{inBrowser: r.inBrowser}
	return func() tea.Msg {
		for i, l := range lines {
			if ctx.Err() != nil || o.quit {
				session.EndText(o.add)
				break
			}
			if l.work != nil {
				l.work(ctx, o.add)
				continue
			}
			ran := l.source == prompt.Typed
			prompt.Line{Text: l.text, Source: l.source, Kind: l.kind}.Run(ctx, session, func(r repl.Result) {
				ran = ran || prompt.Answers(r)
				if l.quiet && r.Input == l.text {
					r.Input, r.Background = "", true
				}
				o.add(r)
			})
			if ran && !l.quiet && i >= len(lines)-maxRemembered {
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
	r.waiting, r.stopped = nil, true
}

func (r *runner) tick() (shown bool) {
	r.ticks++
	return r.slow()
}

func (r *runner) slow() bool { return r.busy() && r.ticks >= slowTicks }

// progress is the rows that stand for the work until it is done.
func (r *runner) progress(width int, lang text.Lang) []styled.Line {
	what := styled.Of(styled.Code, "> "+text.Plain(r.running[0].text).In(lang))
	if r.running[0].work != nil {
		what = styled.Of(styled.Normal, text.Plain(r.running[0].text).In(lang))
	} else if len(r.running) > 1 {
		what = say(styled.Normal, text.UIRunningLines.With(text.N(len(r.running))), lang)
	}
	share := r.session.Progress()
	meter := gauge(styled.Normal, share, clamp(width-20, 4, 12)).Add(styled.Normal, fmt.Sprintf(" %3.0f%%  ", 100*share))
	if r.stopped {
		return []styled.Line{what.Cut(width), meter.Add(styled.Warn, text.UIStopping.In(lang))}
	}
	return []styled.Line{what.Cut(width), meter.Add(styled.Dim, text.UIStopHint.In(lang))}
}
