package traffic

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"keyfall/internal/text"
)

// A Change is the flags of one line. Each flag is valid on its own, and Apply says whether they go
// together.
type Change struct {
	Preload bool
	given   []given
}

// given is one flag of a Change, with its value.
type given struct {
	flag  Flag
	value string
}

// ErrHelp is what Parse makes of --help.
var ErrHelp = pflag.ErrHelp

// Parse reads the flags of :traffic start or :traffic set.
func Parse(words []string) (Change, error) {
	var c Change
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})
	for _, f := range Flags {
		name := strings.TrimPrefix(f.Name, "--")
		if f.Name == Preload {
			set.BoolVar(&c.Preload, name, false, "")
			continue
		}
		set.Func(name, "", func(word string) error {
			var trial Settings
			err := f.set(&trial, word)
			c.given = slices.DeleteFunc(c.given, func(g given) bool { return g.flag.Name == f.Name })
			c.given = append(c.given, given{f, f.get(&trial)})
			return err
		})
	}
	switch err := set.Parse(words); {
	case errors.Is(err, ErrHelp):
		return c, err
	case err != nil:
		return c, text.FlagError(err)
	case set.NArg() > 0:
		return c, text.TrafficStrayWord.With(text.Key(set.Arg(0)))
	}
	return c, nil
}

// Words spells the change in a form that Parse reads back.
func (c Change) Words() []string {
	var words []string
	for _, g := range c.given {
		words = append(words, g.flag.Name, g.value)
	}
	if c.Preload {
		words = append(words, Preload)
	}
	return words
}

// Apply returns the settings after the change, and says if they do not go together.
func (c Change) Apply(s Settings) (Settings, error) {
	for _, g := range c.given {
		_ = g.flag.set(&s, g.value) // Parse has tried this value.
	}
	switch underWay := int64(s.Rate) * s.DBTime / 1000; {
	case s.TTL == 0 && s.Jitter > 0:
		return s, text.TrafficNeedsTTL.With(text.Plain("--jitter"))
	case s.TTL == 0 && s.Refill == Stale:
		return s, text.TrafficNeedsTTL.With(text.Plain("--refill stale"))
	case underWay > maxUnderWay:
		return s, text.TrafficTooManyUnderWay.With(text.N(underWay), text.N(maxUnderWay))
	case c.Preload && (s.Keys > maxPreload || int64(s.Keys)*int64(s.ValueSize) > maxPreloadBytes):
		return s, text.TrafficPreloadTooLarge.With(text.N(maxPreload), text.Bytes(maxPreloadBytes))
	}
	return s, nil
}
