package lab

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
)

// flags is a set whose values are checked against their limits as they are read.
type flags struct {
	*pflag.FlagSet
	lang text.Lang
}

// Choices is the annotation of a flag that takes one of a few words, for a shell to offer.
const Choices = "choices"

// valueFlag reads one value.
func valueFlag[T comparable](f flags, name string, about text.Text, into *T, parse flagvalue.Parser[T]) {
	f.Func(name, about.In(f.lang), func(word string) (err error) {
		*into, err = parse(word)
		return err
	})
}

// listFlag reads a list with commas. The flag may be repeated, and a repeated value counts once.
func listFlag[T comparable](f flags, name string, about text.Text, into *[]T, most int, parse flagvalue.Parser[T]) {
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

// offer records a flag's choices, for a shell to complete.
func (f flags) offer(name string, words []string) {
	f.Lookup(name).Annotations = map[string][]string{Choices: words}
}

// exclude is an error if the named flag was given together with any of the others.
func (f flags) exclude(name string, others ...string) error {
	if at := slices.IndexFunc(others, f.Changed); at >= 0 && f.Changed(name) {
		return conflict(name, others[at])
	}
	return nil
}

func conflict(a, b string) error { return text.LabConflict.With(text.Plain(a), text.Plain(b)) }

func fileName(word string) (string, error) {
	if word == "" {
		return "", text.LabNoFile.With()
	}
	return word, nil
}
