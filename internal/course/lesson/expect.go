package lesson

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

// Expectation is a stated reply: what follows the arrow in "TTL k => 50..60".
type Expectation struct {
	source       string
	negated      bool
	alternatives [][]pattern
}

// A value is one part of a flattened reply. A marker, such as (nil), is not the string "(nil)".
type value struct {
	text   string
	marker bool
}

var (
	nilValue   = value{"(nil)", true}
	emptyValue = value{"(empty)", true}
	errorValue = value{"(error)", true}
)

// A pattern matches one value. A nil pattern matches all that remain.
type pattern func(value) bool

var (
	// word finds the words of a line with their quotes still on.
	word      = regexp.MustCompile(`(?:"(?:\\.|[^"\\])*"|'(?:\\'|[^'])*'|\S)+`)
	rangeForm = regexp.MustCompile(`^(-?\d{1,18})?\.\.(-?\d{1,18})?$`)
)

func parseExpectation(source string) (*Expectation, error) {
	words := word.FindAllString(source, -1)
	e := &Expectation{source: strings.Join(words, " ")}
	if len(words) > 0 && words[0] == "not" {
		e.negated, words = true, words[1:]
	}
	var patterns []pattern
	for _, w := range append(words, "|") {
		switch {
		case w == "(integer)": // as pasted from redis-cli
		case w == "|" && len(patterns) == 0:
			return nil, text.LessonNoReply.With()
		case w == "|":
			if len(patterns) == 1 && patterns[0] != nil && patterns[0](errorValue) && !patterns[0](nilValue) {
				patterns = append(patterns, nil) // a bare (error) is any error
			}
			e.alternatives, patterns = append(e.alternatives, patterns), nil
		case len(patterns) > 0 && patterns[len(patterns)-1] == nil:
			return nil, text.LessonRestNotLast.With()
		default:
			p, err := parsePattern(w)
			if err != nil {
				return nil, err
			}
			patterns = append(patterns, p)
		}
	}
	return e, nil
}

func parsePattern(w string) (pattern, error) {
	switch w {
	case "...":
		return nil, nil
	case "*":
		return func(value) bool { return true }, nil
	case nilValue.text, emptyValue.text, errorValue.text:
		return func(v value) bool { return v == value{w, true} }, nil
	}
	if ends := rangeForm.FindStringSubmatch(w); ends != nil {
		low, high := number(ends[1], math.MinInt64), number(ends[2], math.MaxInt64)
		if low > high {
			return nil, text.LessonBadRange.With(text.Plain(w))
		}
		return func(v value) bool {
			n, err := strconv.ParseInt(v.text, 10, 64)
			return err == nil && low <= n && n <= high
		}, nil
	}
	literal, err := rediscli.Split(w)
	if err != nil || len(literal) != 1 {
		return nil, text.LessonBadQuote.With()
	}
	return func(v value) bool { return v == value{text: literal[0]} }, nil
}

func number(digits string, otherwise int64) int64 {
	if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return n
	}
	return otherwise
}

func (e *Expectation) String() string { return e.source }

// Matches says whether the reply is the stated one.
func (e *Expectation) Matches(reply engine.Reply) bool {
	values := flatten(nil, reply)
	return e.negated != slices.ContainsFunc(e.alternatives, func(patterns []pattern) bool {
		for i, p := range patterns {
			if p == nil {
				return true
			}
			if i == len(values) || !p(values[i]) {
				return false
			}
		}
		return len(values) == len(patterns)
	})
}

func flatten(values []value, r engine.Reply) []value {
	switch r.Type {
	case engine.NilReply, engine.NilArrayReply:
		return append(values, nilValue)
	case engine.WaitingReply:
		return append(values, value{text: "(waiting)"})
	case engine.IntegerReply:
		return append(values, value{text: strconv.FormatInt(r.Int, 10)})
	case engine.ErrorReply:
		values = append(values, errorValue)
		for w := range strings.FieldsSeq(r.Text) {
			values = append(values, value{text: w})
		}
		return values
	case engine.StatusReply, engine.BulkReply, engine.DoubleReply, engine.VerbatimReply:
		return append(values, value{text: r.Text})
	}
	if len(r.Items) == 0 {
		return append(values, emptyValue)
	}
	for _, item := range r.Items {
		values = flatten(values, item)
	}
	return values
}

// State writes a reply as a lesson would state it.
func State(reply engine.Reply) string {
	const most = 30
	var words []string
	for i, v := range flatten(nil, reply) {
		switch {
		case i == most:
			return strings.Join(words, " ") + " ..."
		case v.marker:
			words = append(words, v.text)
		case slices.Contains([]string{"not", "|", "*", "..."}, v.text) || strings.HasPrefix(v.text, "(") || rangeForm.MatchString(v.text):
			words = append(words, rediscli.Quote(v.text))
		default:
			words = append(words, rediscli.Word(v.text))
		}
	}
	return strings.Join(words, " ")
}
