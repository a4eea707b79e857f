// Package flagvalue reads the values of flags, and checks them against their limits. Count,
// Duration, Size and OneOf each make a Parser, whose error says in the user's language what is
// allowed. The lab, inspect and :traffic share them, so that a value is written alike everywhere.
package flagvalue

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

// A Parser reads one value.
type Parser[T comparable] func(word string) (T, error)

// Count reads a whole number.
func Count(least, most int) Parser[int] {
	return func(word string) (int, error) {
		n, err := strconv.Atoi(word)
		if err != nil || n < least || n > most {
			return 0, text.FlagBadCount.With(text.Key(word), text.N(least), text.N(most))
		}
		return n, nil
	}
}

// Duration reads a length of time, as milliseconds.
func Duration(least, most int64) Parser[int64] {
	return func(word string) (int64, error) {
		ms, err := span.Parse(word)
		if err == nil && (ms < least || ms > most) {
			err = text.FlagBadDuration.With(text.Key(word), text.Span(least), text.Span(most))
		}
		return ms, err
	}
}

// OneOf reads one of a few words, in any letter case.
func OneOf(words []string) Parser[string] {
	return func(word string) (string, error) {
		if lower := strings.ToLower(word); slices.Contains(words, lower) {
			return lower, nil
		}
		return "", text.FlagBadChoice.With(text.Key(word), text.Plain(strings.Join(words, ", ")))
	}
}

// Share reads 0.25 or 25%.
func Share(word string) (float64, error) {
	number, hundredths := strings.CutSuffix(word, "%")
	f, err := strconv.ParseFloat(number, 64)
	if hundredths {
		f /= 100
	}
	if err == nil && f >= 0 && f <= 1 {
		return f, nil
	}
	return 0, text.FlagBadShare.With(text.Key(word))
}

// Size reads a number of bytes, which may have a unit as maxmemory's may: 100, 4kb or 1mb.
func Size(least, most int) Parser[int] {
	return func(word string) (int, error) {
		bytes, ok := Memory(word)
		if !ok || bytes < int64(least) || bytes > int64(most) {
			return 0, text.FlagBadSize.With(text.Key(word), text.Bytes(least), text.Bytes(most))
		}
		return int(bytes), nil
	}
}

// Memory reads a size as maxmemory does, up to a petabyte.
func Memory(word string) (bytes int64, ok bool) {
	const most = 1 << 50
	unit := strings.TrimLeft(word, "0123456789")
	n, err := strconv.ParseInt(strings.TrimSuffix(word, unit), 10, 64)
	// The engine knows the units, so it is asked for the size of one.
	e := engine.New(0, 0)
	e.Do(new(engine.Client), []string{"CONFIG", "SET", "maxmemory", "1" + unit})
	each := int64(e.State().Config.MaxMemory)
	return n * each, err == nil && each > 0 && n <= most/each
}
