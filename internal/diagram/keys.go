package diagram

import (
	"math"

	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

const (
	longestBar  = 10
	shortestBar = 4
	// What the name leaves for the columns after the type, at least and when there is plenty.
	leastState    = 11
	measuredState = 17 // with what the policy judges by
	ampleState    = 32
	// wideKeys is the width from which columns stand two apart.
	wideKeys = 48
	// causeWidth has room for the usual causes, so that the times after them line up.
	causeWidth = 16
	// soon is the time left, in milliseconds, at which a countdown turns to a warning.
	soon = 5000
)

// keyLayout is the widths that all the rows of the key table share.
type keyLayout struct {
	pen
	state                 engine.State
	gap                   int
	name, kind, bar, time int
	rest                  int  // all that follows the name
	measured              bool // there is room for the measure beside a countdown
}

// KeyTable has one row for each key, and then one for each key that is gone.
func KeyTable(keys []engine.KeyInfo, gone []engine.Removed, state engine.State, width int, lang text.Lang) []styled.Line {
	l := layOutKeys(penIn(lang), keys, gone, state, width)
	lines := make([]styled.Line, 0, len(keys)+len(gone))
	add := func(role styled.Role, name string, choices []styled.Line) {
		rest := firstFit(l.rest, choices...)
		if rest == nil {
			rest = choices[len(choices)-1]
		}
		lines = append(lines, styled.Join(l.gap, l.say(role, text.Key(name)).Fit(l.name), rest))
	}
	for _, k := range keys {
		if k.Dead {
			add(styled.Bad, k.Name, l.dead(k))
		} else {
			add(styled.Normal, k.Name, l.alive(k))
		}
	}
	for _, r := range gone {
		add(styled.Dim, r.Key, l.gone(r))
	}
	return clip(lines, width, len(lines))
}

func layOutKeys(p pen, keys []engine.KeyInfo, gone []engine.Removed, state engine.State, width int) keyLayout {
	// Columns start wide enough for the usual values, so that they do not move as time passes.
	l := keyLayout{pen: p, state: state, gap: 1, kind: len("string"), time: p.plain(text.Span(59_900)).Width()}
	if width >= wideKeys {
		l.gap = gap
	}
	measure := l.measure(engine.KeyInfo{Idle: 59_000, Counter: 10}).Width()
	for _, k := range keys {
		l.name = max(l.name, p.plain(text.Key(k.Name)).Width())
		l.kind = max(l.kind, l.kindOf(k).Width())
		if k.Deadline != 0 && !k.Dead {
			l.time = max(l.time, p.plain(text.Span(k.Deadline-state.Now)).Width())
			measure = max(measure, l.measure(k).Width())
		}
	}
	for _, r := range gone {
		l.name = max(l.name, p.plain(text.Key(r.Key)).Width())
	}
	shared := width - l.kind - 2*l.gap
	least := leastState
	if measure > 0 {
		least = measuredState
	}
	l.name = min(l.name, max(shared-ampleState, min(shared-least, width/2), narrowest))
	l.rest = width - l.name - l.gap
	l.bar = shared - l.name - 1 - l.time
	if l.measured = measure > 0 && l.bar-l.gap-measure >= shortestBar; l.measured {
		l.bar -= l.gap + measure
	}
	l.bar = min(max(l.bar, shortestBar), longestBar)
	return l
}

func (l keyLayout) kindOf(k engine.KeyInfo) styled.Line {
	if k.Type == "string" {
		return l.dim(text.Plain(k.Type))
	}
	return styled.Join(1, l.dim(text.Plain(k.Type)), l.dim(text.N(k.Len)))
}

// measure is what the policy would judge the key by, if that is its use.
func (l keyLayout) measure(k engine.KeyInfo) styled.Line {
	switch rule := l.state.Config.Policy.Rule(); rule {
	case engine.ByIdleTime, engine.ByChange, engine.ByCounter:
		return l.plain(standing(rule, k))
	}
	return nil
}

func (l keyLayout) join(parts ...styled.Line) styled.Line {
	return styled.Join(l.gap, parts...).TrimRight()
}

// alive, dead and gone return the ways to fill a row after the name, the fullest first.
func (l keyLayout) alive(k engine.KeyInfo) []styled.Line {
	kind, measure := l.kindOf(k).Fit(l.kind), l.measure(k)
	var fields, fewFields styled.Line
	if k.TimedFields > 0 {
		next := Measure(engine.ByDeadline, k.FieldDeadline, l.state.Now)
		fields = l.say(styled.Warn, text.PicTimedFields.With(text.N(k.TimedFields), next))
		fewFields = l.say(styled.Bad, text.PicFieldDead)
		if left := k.FieldDeadline - l.state.Now; left >= 0 {
			fewFields = l.say(styled.Warn, text.PicFieldDue.With(text.Span(left)))
		}
	}
	if k.Deadline != 0 {
		// The bar makes way for a field's TTL, and for what a limit has the key judged by.
		countdown, left := l.countdown(k), l.plain(text.Span(k.Deadline-l.state.Now)).Cut(l.time).AlignRight(l.time)
		if !l.measured && l.state.Config.MaxMemory == 0 {
			measure = nil
		} else if !l.measured && measure != nil {
			return []styled.Line{l.join(kind, left, measure), l.join(left, measure), countdown}
		}
		return []styled.Line{
			l.join(kind, countdown, measure, fields), l.join(kind, countdown, measure, fewFields),
			l.join(kind, left, measure, fewFields), l.join(kind, countdown, measure), countdown,
		}
	}
	none := l.dim(text.PicNoTTL)
	if l.measured {
		none = none.Fit(l.bar + 1 + l.time)
	}
	if fields != nil {
		return []styled.Line{
			l.join(kind, fields, measure), l.join(kind, pad(fewFields, none.Width()), measure),
			l.join(fewFields, measure), l.join(kind, measure),
		}
	}
	return []styled.Line{l.join(kind, none, measure), l.join(kind, none.TrimRight(), measure), l.join(kind, measure)}
}

func (l keyLayout) countdown(k engine.KeyInfo) styled.Line {
	left, role := k.Deadline-l.state.Now, styled.Good
	if left <= soon {
		role = styled.Warn
	}
	// Rounded up, so that the bar is not empty while the key lives.
	filled := math.Ceil(float64(l.bar) * float64(left) / float64(max(k.Deadline-k.TTLSetAt, 1)))
	return styled.Join(1, bar(role, 0, int(filled), l.bar), l.plain(text.Span(left)).Cut(l.time).AlignRight(l.time))
}

func (l keyLayout) dead(k engine.KeyInfo) []styled.Line {
	kind, since := l.kindOf(k).Fit(l.kind), text.Span(l.state.Now-k.Deadline)
	long, short := l.say(styled.Bad, text.PicDeadInMemory.With(since)), l.say(styled.Bad, text.PicDeadInMemoryShort)
	return []styled.Line{l.join(kind, long), l.join(kind, short), short, l.say(styled.Bad, text.PicDeadShortest)}
}

var causes = map[engine.Cause]struct{ long, short text.Message }{
	engine.Lazy:           {text.PicGoneLazyBy, text.PicGoneLazy},
	engine.Periodic:       {text.PicGonePeriodic, text.PicGonePeriodic},
	engine.Evicted:        {text.PicGoneEvicted, text.PicGoneEvicted},
	engine.DeadlineInPast: {text.PicGonePastLong, text.PicGonePast},
	engine.Deleted:        {text.PicGoneDeletedBy, text.PicGoneBy},
	engine.Emptied:        {text.PicGoneEmptiedBy, text.PicGoneEmptied},
	engine.Renamed:        {text.PicGoneRenamedTo, text.PicGoneBy},
	engine.Flush:          {text.PicGoneDeletedBy, text.PicGoneBy},
}

func (l keyLayout) gone(r engine.Removed) []styled.Line {
	cause, role := causes[r.Cause], styled.Dim
	if r.Cause == engine.Renamed && r.ToDB != r.DB {
		cause.long = text.PicGoneMovedTo
	}
	if r.Cause == engine.Emptied && r.By == "" { // its last field expired
		cause.long = cause.short
	}
	if r.Cause == engine.Evicted {
		role = styled.Warn
	}
	long := l.say(role, cause.long.With(text.Plain(r.By), text.Key(r.To), text.N(r.ToDB)))
	short := l.say(role, cause.short.With(text.Plain(r.By)))
	gone, ago := l.dim(text.PicGone), l.dim(text.PicJustNow)
	if since := l.state.Now - r.At; since >= 1000 {
		ago = l.dim(text.PicAgo.With(text.Span(since / 1000 * 1000)))
	}
	padded := gone.Fit(l.kind)
	widest := max(l.dim(text.PicJustNow).Width(), l.dim(text.PicAgo.With(text.Span(59_000))).Width(), ago.Width())
	column := min(l.rest-padded.Width()-2*l.gap-widest, causeWidth)
	choices := []styled.Line{l.join(padded, pad(long, column), ago)}
	if r.Cause == engine.Lazy { // which command did it says more than when
		choices = append(choices, l.join(gone, long, ago), l.join(padded, long), l.join(gone, long))
	}
	return append(choices, l.join(padded, pad(short, column), ago), l.join(gone, short, ago), l.join(gone, short))
}
