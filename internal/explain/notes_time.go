package explain

import (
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
