package repl

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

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

func containsFold(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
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
