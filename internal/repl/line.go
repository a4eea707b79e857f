package repl

import (
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"

	"keyfall/engine"
	"keyfall/internal/rediscli"
	"keyfall/internal/span"
	"keyfall/internal/text"
)

// hasPrompt says whether a line would lose something when it is read.
func hasPrompt(line string) bool {
	_, bare := rediscli.CutPrompt(rediscli.Trim(line))
	return bare != line
}

// cutColon splits a colon command into its name, in lower case, and the rest. A Chinese input
// method types a full-width colon, and a few commands need no colon at all.
func cutColon(line string) (name, rest string, ok bool) {
	name = line
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		name, rest = line[:end], strings.TrimLeftFunc(line[end:], unicode.IsSpace)
	}
	for _, colon := range []string{":", "："} {
		if bare, found := strings.CutPrefix(name, colon); found {
			return strings.ToLower(bare), rest, true
		}
	}
	for _, bare := range []string{"help", "clear", "exit", "quit"} {
		if strings.EqualFold(name, bare) {
			return bare, rest, true
		}
	}
	return "", "", false
}

// cutTimes takes off the number that redis-cli allows before a command.
func cutTimes(words []string) (int, []string, error) {
	if len(words) < 2 || words[0] == "" || words[0][0] > '9' {
		return 1, words, nil
	}
	n, err := strconv.Atoi(words[0])
	if errors.Is(err, strconv.ErrSyntax) {
		return 1, words, nil
	}
	if n < 1 || n > maxTimes {
		return 0, nil, text.BadTimes.With(text.Key(words[0]), text.N(maxTimes))
	}
	return n, words[1:], nil
}

// parseSpan reads a length of time that the clock can skip, as milliseconds.
func parseSpan(word string) (int64, error) {
	ms, err := span.Parse(word)
	if ms > maxSkip {
		return 0, errSkipTooLong
	}
	return ms, err
}

var errSkipTooLong = text.SkipTooLong.With(text.Span(maxSkip))

// ParseDate reads the DATE of --start and :reset: "now", or a date that is in UTC unless it says
// otherwise.
func ParseDate(word string) (int64, error) {
	if strings.EqualFold(word, "now") {
		return time.Now().UnixMilli(), nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04", time.DateOnly} {
		t, err := time.Parse(layout, strings.ToUpper(word))
		if ms := t.UnixMilli(); err == nil && ms >= 0 && ms <= engine.MaxTime {
			return ms, nil
		}
	}
	return 0, text.BadDate.With(text.Key(word))
}
