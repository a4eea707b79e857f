package repl

import (
	"errors"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A turn is the running of one line.
type turn struct {
	*Session
	meter work.Meter
	line  string
	out   func(Result)
	Result

	trafficBefore traffic.Moment
	slowest       slowest
	onReplica     bool // The line's command runs on the replica.
}

func (s *Session) run(meter work.Meter, line string, out func(Result)) {
	if line == "" {
		return
	} else if line[0] == '#' {
		s.keepInScript(line)
		return
	}
	t := &turn{Session: s, meter: meter, line: line, out: out, Result: Result{Input: line}}
	var err error
	changesBefore := s.liveChanges()
	name, rest, isColon := s.cutColon(line)
	if !isColon && t.answerProse() {
		return
	}
	if isColon {
		err = t.colon(name, rest)
		// Any kind of space may follow the name, so that one is no mistake.
		line = strings.TrimSpace(strings.TrimSuffix(line, rest)) + " " + rest
	} else if monitor.Begins(line) {
		err = t.logged()
	} else {
		err = t.redis()
	}
	if err != nil {
		t.Problem = text.Error(err)
	}
	if !s.options.Quiet {
		if !isColon && !monitor.Begins(line) {
			t.noteSlips()
		}
		if note, ok := explain.Typography(line, t.Pointer != nil); ok {
			t.Notes = append([]explain.Note{note}, t.Notes...)
		}
	}
	t.showCost()
	t.showLiveChanges(changesBefore)
	t.finish()
}

// answerProse takes a line that is evidence or a question, and says whether it was one.
func (t *turn) answerProse() bool {
	if t.diagnoseLine() {
		return true
	}
	if !t.isQuestion() {
		return false
	}
	t.answerQuestion(t.line)
	t.finish()
	return true
}

// finish hands out the turn's Result, unless that has neither a line nor anything to say.
func (t *turn) finish() {
	says := t.Problem != nil || t.Answer != nil || t.Remarks != nil || t.Notes != nil
	if t.Input != "" || says || t.Action != NoAction || t.Stopped {
		t.out(t.Result)
	}
}

// echoNow hands out the Result so far, so that the line stands above the lines that it goes on to play.
func (t *turn) echoNow() {
	t.out(t.Result)
	t.Result = Result{Background: true}
}

// split cuts the end of the line into words, and points at the quote if it cannot.
func (t *turn) split(rest string) ([]string, error) {
	words, err := rediscli.Split(rest)
	return words, t.pointAtQuote(rest, err)
}

// splitFor is split for the arguments of a colon command, which may be paths.
func (t *turn) splitFor(c colon.Command, rest string) ([]string, error) {
	if c.Has(colon.TakesWords) && !strings.HasPrefix(rest, `"`) && !strings.HasPrefix(rest, "'") && strings.Contains(rest, " ") {
		return strings.Fields(rest), nil
	}
	if !c.Has(colon.TakesFile) {
		return t.split(rest)
	}
	words, _, err := files.Split(rest)
	return words, t.pointAtQuote(rest, err)
}

func (t *turn) pointAtQuote(rest string, err error) error {
	if quote, ok := errors.AsType[*rediscli.QuoteError](err); ok {
		t.Pointer = new(len(t.line) - len(rest) + quote.At)
		column := text.N(len([]rune(t.line[:*t.Pointer])) + 1)
		if quote.Open {
			return text.QuoteOpen.With(column)
		}
		return text.QuoteRunsOn.With(column)
	}
	return nil
}
