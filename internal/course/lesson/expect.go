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

// An Expectation is a stated reply: what follows the arrow in "TTL k => 50..60".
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
		e.negated = true
		words = words[1:]
	}
	var patterns []pattern
	for _, w := range append(words, "|") {
		switch {
		case w == "(integer)": // A reply that is pasted from redis-cli has this word.
		case w == "|" && len(patterns) == 0:
			return nil, text.LessonNoReply.With()
		case w == "|":
			if isBareError(patterns) {
				patterns = append(patterns, nil) // A bare (error) matches any error.
			}
			e.alternatives = append(e.alternatives, patterns)
			patterns = nil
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

// isBareError says whether the patterns are (error) alone. A * matches an error too, but also nil.
func isBareError(patterns []pattern) bool {
	return len(patterns) == 1 && patterns[0] != nil && patterns[0](errorValue) && !patterns[0](nilValue)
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
		low := number(ends[1], math.MinInt64)
		high := number(ends[2], math.MaxInt64)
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

// Matches says whether a reply is as stated.
func (e *Expectation) Matches(reply engine.Reply) bool {
	values := flatten(nil, reply)
	fits := func(patterns []pattern) bool { return allMatch(patterns, values) }
	return e.negated != slices.ContainsFunc(e.alternatives, fits)
}

func allMatch(patterns []pattern, values []value) bool {
	for i, p := range patterns {
		if p == nil {
			return true
		}
		if i == len(values) || !p(values[i]) {
			return false
		}
	}
	return len(values) == len(patterns)
}

// flatten appends the values of a reply, with nested arrays laid out in a row.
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
		case looksLikePattern(v.text):
			words = append(words, rediscli.Quote(v.text))
		default:
			words = append(words, rediscli.Word(v.text))
		}
	}
	return strings.Join(words, " ")
}

// looksLikePattern says whether a value needs quotes in order to be taken literally.
func looksLikePattern(w string) bool {
	return slices.Contains([]string{"not", "|", "*", "..."}, w) || strings.HasPrefix(w, "(") || rangeForm.MatchString(w)
}
