package repl

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/colon"
	"keyfall/internal/rediscli"
	"keyfall/internal/secret"
	"keyfall/internal/text"
)

// repeatStep runs a command many times, filling in its blanks.
type repeatStep struct {
	count    int
	every    int64
	words    []string
	template [][]piece // of each word
}

// A piece is some text and the blank after it, if any.
type piece struct {
	text     string
	counter  bool // {i}
	random   bool // {from..to}
	from, to int64
}

var blank = regexp.MustCompile(`\{(?:i|(-?\d+)\.\.(-?\d+))\}`)

func (t *turn) repeat(args []string) error {
	r, err := parseRepeat(args)
	if err != nil {
		return err
	}
	from := t.world.engine.Now()
	done, report := t.take(r)
	summary := text.Repeated.With(text.N(done.commands))
	if passed := t.world.engine.Now() - from; passed > 0 {
		summary = text.RepeatedOver.With(text.N(done.commands), text.Span(passed))
	}
	t.say(summary)
	if done.errors > 0 {
		t.say(text.RepeatErrors.With(text.N(done.errors), text.Plain(done.firstError.Text)))
	}
	t.showTimePassing(report, false)
	if done.limit != "" {
		return text.RepeatMetLimit.With(text.N(done.commands), text.Plain(done.limit))
	}
	return nil
}

func parseRepeat(args []string) (r repeatStep, err error) {
	if r.count, err = strconv.Atoi(args[0]); err != nil || r.count < 1 || r.count > maxRepeat {
		return r, text.BadCount.With(text.Key(args[0]), text.N(maxRepeat))
	}
	if r.words = args[1:]; strings.EqualFold(r.words[0], "every") {
		if len(r.words) < 3 {
			return r, errUsage
		}
		if r.every, err = parseSpan(r.words[1]); err != nil {
			return r, err
		}
		if r.every > maxSkip/int64(r.count) {
			return r, errSkipTooLong
		}
		r.words = r.words[2:]
	}
	if _, _, isColon := colon.Cut(r.words[0]); isColon {
		return r, text.RepeatColon.With()
	}
	blanks := 0
	for _, word := range r.words {
		pieces, err := parseBlanks(word)
		if err != nil {
			return r, err
		}
		if blanks += len(pieces) - 1; blanks > maxBlanks {
			return r, text.TooManyBlanks.With(text.N(maxBlanks))
		}
		r.template = append(r.template, pieces)
	}
	return r, nil
}

func parseBlanks(word string) ([]piece, error) {
	var pieces []piece
	done := 0
	for _, at := range blank.FindAllStringSubmatchIndex(word, maxBlanks+1) {
		p := piece{text: word[done:at[0]], counter: at[2] < 0, random: at[2] >= 0}
		if p.random {
			var badFrom, badTo error
			p.from, badFrom = strconv.ParseInt(word[at[2]:at[3]], 10, 62)
			p.to, badTo = strconv.ParseInt(word[at[4]:at[5]], 10, 62)
			if badFrom != nil || badTo != nil || p.from > p.to {
				return nil, text.BadRange.With(text.Key(word[at[0]:at[1]]))
			}
		}
		pieces, done = append(pieces, p), at[1]
	}
	return append(pieces, piece{text: word[done:]}), nil
}

func (r repeatStep) run(w *world, j job) outcome {
	var o outcome
	var gap outcome // the time since the last command
	dice := rand.New(&w.dice)
	for o.commands < r.count && !o.stopped {
		reply := w.do(r.fill(o.commands+1, dice))
		o.count(reply)
		if gap = (outcome{}); isLimit(reply) {
			o.limit = reply.Text // millions more refusals would only waste time
			break
		}
		if o.commands < r.count {
			if r.every > 0 {
				gap = skipStep(r.every).run(w, j.part())
			}
			o.stopped = gap.stopped || !j.goOn(int64(o.commands), int64(r.count))
		}
	}
	r.count = o.commands
	o.steps = append([]step{r}, gap.steps...)
	return o
}

func isLimit(reply engine.Reply) bool {
	return reply.Type == engine.ErrorReply && strings.HasPrefix(reply.Text, "ERR keyfall's limit")
}

func (r repeatStep) fill(i int, dice *rand.Rand) []string {
	words := make([]string, len(r.template))
	for n, pieces := range r.template {
		if len(pieces) == 1 {
			words[n] = pieces[0].text
			continue
		}
		word := make([]byte, 0, 64)
		for _, p := range pieces {
			if word = append(word, p.text...); p.counter {
				word = strconv.AppendInt(word, int64(i), 10)
			} else if p.random {
				word = strconv.AppendInt(word, p.from+dice.Int64N(p.to-p.from+1), 10)
			}
		}
		words[n] = string(word)
	}
	return words
}

func (r repeatStep) script() string {
	if r.every == 0 && !strings.EqualFold(r.words[0], "every") {
		return fmt.Sprintf(":repeat %d %s", r.count, rediscli.Join(secret.Hide(r.words)))
	}
	return fmt.Sprintf(":repeat %d every %dms %s", r.count, r.every, rediscli.Join(secret.Hide(r.words)))
}

func (r repeatStep) size() int { return commandStep{words: r.words}.size() }
