package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"keyfall/engine"
	"keyfall/internal/span"
	"keyfall/internal/text"
)

// flags is a set whose values are checked against their limits as they are read.
type flags struct {
	*pflag.FlagSet
	lang text.Lang
}

// Choices is the annotation of a flag that takes one of a few words, for a shell to offer.
const Choices = "choices"

type parser[T comparable] func(word string) (T, error)

func one[T comparable](f flags, name string, about text.Text, into *T, parse parser[T]) {
	f.Func(name, about.In(f.lang), func(word string) (err error) {
		*into, err = parse(word)
		return err
	})
}

// several reads a list with commas. The flag may be repeated, and a repeated value counts once.
func several[T comparable](f flags, name string, about text.Text, into *[]T, most int, parse parser[T]) {
	f.Func(name, about.In(f.lang), func(list string) error {
		for word := range strings.SplitSeq(strings.ReplaceAll(list, "，", ","), ",") {
			value, err := parse(strings.TrimSpace(word))
			if err != nil {
				return err
			}
			if !slices.Contains(*into, value) {
				*into = append(*into, value)
			}
			if len(*into) > most {
				return text.LabTooManyValues.With(text.N(most))
			}
		}
		return nil
	})
}

func (f flags) offer(name string, words []string) {
	f.Lookup(name).Annotations = map[string][]string{Choices: words}
}

// exclude refuses the first of the others that was given.
func (f flags) exclude(name string, others ...string) error {
	if at := slices.IndexFunc(others, f.Changed); at >= 0 && f.Changed(name) {
		return conflict(name, others[at])
	}
	return nil
}

func conflict(a, b string) error { return text.LabConflict.With(text.Plain(a), text.Plain(b)) }

func count(least, most int) parser[int] {
	return func(word string) (int, error) {
		n, err := strconv.Atoi(word)
		if err != nil || n < least || n > most {
			return 0, text.LabBadCount.With(text.Key(word), text.N(least), text.N(most))
		}
		return n, nil
	}
}

func duration(least, most int64) parser[int64] {
	return func(word string) (int64, error) {
		ms, err := span.Parse(word)
		if err == nil && (ms < least || ms > most) {
			err = text.LabBadDuration.With(text.Key(word), text.Span(least), text.Span(most))
		}
		return ms, err
	}
}

func oneOf(words []string) parser[string] {
	return func(word string) (string, error) {
		if lower := strings.ToLower(word); slices.Contains(words, lower) {
			return lower, nil
		}
		return "", text.LabBadChoice.With(text.Key(word), text.Plain(strings.Join(words, ", ")))
	}
}

// fraction reads 0.25 or 25%.
func fraction(word string) (float64, error) {
	number, hundredths := strings.CutSuffix(word, "%")
	f, err := strconv.ParseFloat(number, 64)
	if hundredths {
		f /= 100
	}
	if err == nil && f >= 0 && f <= 1 {
		return f, nil
	}
	return 0, text.LabBadShare.With(text.Key(word))
}

// memory reads a size as maxmemory does.
func memory(word string) (int, error) {
	e := engine.New(0, 0)
	e.Do(new(engine.Client), []string{"CONFIG", "SET", "maxmemory", word})
	const longest = 11 // a longer word could overflow
	if bytes := e.State().Config.MaxMemory; bytes > 0 && bytes <= maxMemory && len(word) <= longest {
		return int(bytes), nil
	}
	return 0, text.LabBadMemory.With(text.Key(word), text.Bytes(maxMemory))
}

func fileName(word string) (string, error) {
	if word == "" {
		return "", text.LabNoFile.With()
	}
	return word, nil
}
