package repl

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

func init() { handle("reset", (*turn).reset) }

func (t *turn) reset(args []string) error {
	origin := t.origin()
	for pair := range slices.Chunk(args, 2) {
		var err error
		switch name := strings.ToLower(pair[0]); {
		case len(pair) == 2 && name == "seed":
			origin.Seed, err = strconv.ParseUint(pair[1], 10, 64)
			if err != nil {
				return text.BadSeed.With(text.Key(pair[1]))
			}
		case len(pair) == 2 && name == "start":
			origin.Start, err = ParseDate(pair[1])
			if err != nil {
				return err
			}
		default:
			return errUsage
		}
	}
	if err := t.startFrom(origin); err != nil {
		return err
	}
	t.say(text.WasReset.With(text.Plain(strconv.FormatUint(origin.Seed, 10)), text.Date(origin.Start)))
	if len(origin.Settings) > 0 {
		t.say(text.ConfigAgain.With())
	}
	return nil
}

func (t *turn) startFrom(origin sim.Reset) error {
	if _, _, err := t.take(origin); err != nil {
		return err
	}
	if t.options.ManualClock { // No other session needs to keep a dump in memory for this.
		t.began = origin
	}
	t.pictures = nil
	t.filter = keyFilter{}
	t.groups = nil
	t.Action = Rewind
	t.restartClock(&t.clock)
	return nil
}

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
