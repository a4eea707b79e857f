package explain

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text"
)

// Timestamps of our age have 10 digits in seconds and 13 in milliseconds.
const (
	leastSecondsStamp = 1_000_000_000
	leastMillisStamp  = 100_000_000_000

	hour = 3600
	year = 365 * 24 * hour
)

func (r *Report) spotTimeTraps(e engine.TimeGiven) {
	if mistake := unitMistake(e); mistake != nil {
		r.note("wrong-time-unit", mistake)
	}
	if e.Deadline > e.At {
		return
	}
	what := pick(e.Fields, text.TheFieldsOf, text.TheKey).With(text.Key(e.Key))
	r.note("deadline-in-past", pick(e.Absolute, text.NotePastDate, text.NotePastTTL).With(digits(e.Amount), text.Date(e.Deadline), what))
}

func unitMistake(e engine.TimeGiven) text.Text {
	amount, lasts := digits(e.Amount), text.Span(e.Deadline-e.At)
	switch {
	case e.Absolute && !e.Millis && e.Amount >= leastMillisStamp:
		return text.NoteMillisAsSeconds.With(amount, lasts)
	case e.Absolute && e.Millis && e.Amount >= leastSecondsStamp && e.Amount < leastMillisStamp:
		return text.NoteSecondsAsMillis.With(amount, text.Date(e.Amount*1000))
	case e.Absolute:
		return nil
	case looksLikeTimestamp(e):
		return pick(e.Amount >= leastMillisStamp, text.NoteMillisStampAsTTL, text.NoteStampAsTTL).With(amount, lasts)
	case !e.Millis && e.Amount > 0 && e.Amount%(1000*hour) == 0 && e.Amount%year != 0:
		// Whole hours if read as milliseconds, and an odd choice if not.
		return text.NoteMillisAsTTL.With(amount, lasts, text.Span(e.Amount))
	}
	return nil
}

func looksLikeTimestamp(e engine.TimeGiven) bool {
	if !e.Millis {
		return e.Amount >= leastSecondsStamp && e.Amount%year != 0
	}
	// Three weeks in milliseconds looks much like today in seconds, but is a round number.
	nearToday := max(e.Amount-e.At/1000, e.At/1000-e.Amount) < year && e.Amount%(1000*hour) != 0
	return e.Amount >= 1000*leastSecondsStamp || e.Amount >= leastSecondsStamp && nearToday
}

var numberWithUnit = regexp.MustCompile(`^([0-9]{1,9}(?:\.[0-9]{1,3})?) ?(\pL+)$`)

// units lists the ways to write each, by its length in milliseconds.
var units = map[float64]string{
	1:                "ms msec millis millisecond milliseconds 毫秒",
	1000:             "s sec secs second seconds 秒",
	60 * 1000:        "m min mins minute minutes 分 分钟",
	hour * 1000:      "h hr hrs hour hours 小时",
	24 * hour * 1000: "d day days 天",
}

// spotUnit offers the bare number for a time such as 60s.
func (r *Report) spotUnit(e engine.BadTime) {
	parts := numberWithUnit.FindStringSubmatch(strings.ToLower(e.Text))
	if parts == nil {
		return
	}
	amount, _ := strconv.ParseFloat(parts[1], 64) // the pattern lets only numbers through
	for length, names := range units {
		if !slices.Contains(strings.Fields(names), parts[2]) {
			continue
		}
		ms := int64(math.Round(amount * length))
		var advice text.Text
		switch {
		case e.Absolute:
			advice = text.UnitInTimestamp
		case e.Millis:
			advice = text.UnitInMillis.With(digits(ms))
		case ms%1000 == 0:
			advice = text.UnitInSeconds.With(digits(ms / 1000))
		default:
			advice = text.UnitNeedsMillis.With(digits(ms))
		}
		r.note("unit-in-number", text.NoteUnit.With(text.Key(e.Text), advice))
	}
}
