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

	// A 32-bit number that has wrapped round to below zero is nearly always below this too.
	overflowed = -100_000_000

	// A local time read in another zone is off by this much, in milliseconds.
	leastZoneSlip = hour * 1000 / 2
	mostZoneSlip  = 14 * hour * 1000
)

func (r *Report) spotTimeTraps(e engine.TimeGiven) {
	if mistake := unitMistake(e); mistake != nil {
		r.note("wrong-time-unit", mistake)
	}
	if e.Deadline > e.At {
		return
	}
	what := pick(e.Fields, text.TheFieldsOf, text.TheKey).With(text.Key(e.Key))
	words := pick(e.Absolute, text.NotePastDate, text.NotePastTTL)
	parts := []text.Text{words.With(digits(e.Amount), text.Date(e.Deadline), what)}
	if cause := whyPast(e); cause != nil {
		parts = append(parts, cause)
	}
	r.note("deadline-in-past", text.Sentences(parts...))
}

// whyPast names the usual cause of a deadline in the past, or returns nil.
func whyPast(e engine.TimeGiven) text.Text {
	switch {
	case e.Amount == -1:
		return text.PastMeantPersist
	case e.Amount <= overflowed:
		return text.TimeOverflowed
	case e.Deadline <= e.At-leastZoneSlip && e.Deadline >= e.At-mostZoneSlip:
		return text.PastByHours.With(text.Span(e.At - e.Deadline))
	}
	return nil
}

// refusedTime explains "invalid expire time".
func refusedTime(e engine.TimeRefused) text.Text {
	refusal := text.NoteTimeRefused.With(text.Plain(e.By), digits(e.Amount), text.Key(e.Key))
	noTTL := text.ForNoTTL.With(text.Plain("PERSIST"))
	if e.Fields {
		noTTL = text.ForNoTTL.With(text.Plain("HPERSIST"))
	}
	switch {
	case e.Amount > 0:
		return text.Sentences(refusal, text.TimeTooFar, noTTL)
	case e.Amount == 0 && !e.Millis && !e.Absolute:
		return text.Sentences(refusal, text.TimeNotForEver, noTTL, text.TimeRoundedDown)
	case e.Amount >= -1:
		return text.Sentences(refusal, text.TimeNotForEver, noTTL)
	case e.Amount == -2:
		return text.Sentences(refusal, text.TimeOfNoKey)
	case e.Amount <= overflowed:
		return text.Sentences(refusal, text.TimeOverflowed)
	}
	return text.Sentences(refusal, text.TimeAlreadyOver)
}

// unitMistake says how a time seems to be in the wrong unit, or returns nil.
func unitMistake(e engine.TimeGiven) text.Text {
	if e.Amount < 1000*hour { // No mistake below is so small, and the sentences take time to prepare.
		return nil
	}
	amount := digits(e.Amount)
	lasts := text.Span(e.Deadline - e.At)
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
		// The amount is whole hours if it is read as milliseconds, and an odd choice if not.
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

// units lists the ways to write each unit, by its length in milliseconds.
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
	amount, _ := strconv.ParseFloat(parts[1], 64) // The pattern lets only numbers through.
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
