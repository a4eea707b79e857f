package keytable

import (
	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// causeWidth has room for the usual causes, so that the times after them line up.
const causeWidth = 16

var causes = map[engine.Cause]struct{ long, short text.Message }{
	engine.Lazy:           {text.PicGoneLazyBy, text.PicGoneLazy},
	engine.Periodic:       {text.PicGonePeriodic, text.PicGonePeriodic},
	engine.Evicted:        {text.PicGoneEvicted, text.PicGoneEvicted},
	engine.DeadlineInPast: {text.PicGonePastLong, text.PicGonePast},
	engine.Deleted:        {text.PicGoneDeletedBy, text.PicGoneBy},
	engine.Emptied:        {text.PicGoneEmptiedBy, text.PicGoneEmptied},
	engine.Renamed:        {text.PicGoneRenamedTo, text.PicGoneBy},
	engine.DroppedOnLoad:  {text.GoneOnLoad, text.GoneInRestart},
	engine.LostInRestart:  {text.GoneInRestart, text.GoneInRestart},
	engine.LostInFailover: {text.GoneInFailover, text.GoneInFailover},
	engine.Flush:          {text.PicGoneDeletedBy, text.PicGoneBy},
}

func (l layout) gone(r engine.Removed) []styled.Line {
	cause := causes[r.Cause]
	role := styled.Dim
	if r.Cause == engine.Renamed && r.ToDB != r.DB {
		cause.long = text.PicGoneMovedTo
	}
	if r.Cause == engine.Emptied && r.By == "" { // The hash's last field expired.
		cause.long = cause.short
	}
	if r.Cause == engine.Evicted {
		role = styled.Bad
	}
	long := l.Say(role, cause.long.With(text.Plain(r.By), text.Key(r.To), text.N(r.ToDB)))
	short := l.Say(role, cause.short.With(text.Plain(r.By)))
	gone, ago := l.Dim(text.PicGone), l.Dim(text.PicJustNow)
	if since := l.State.Now - r.At; since >= 1000 {
		ago = l.Dim(text.PicAgo.With(text.Span(since / 1000 * 1000)))
	}
	widest := max(l.Dim(text.PicJustNow).Width(), l.Dim(text.PicAgo.With(text.Span(59_000))).Width(), ago.Width())
	column := min(l.rest-gone.Width()-2*l.gap-widest, causeWidth)
	choices := []styled.Line{l.join(gone, diagram.Pad(long, column), ago)}
	if r.Cause == engine.Lazy { // The command's name says more than the time.
		choices = append(choices, l.join(gone, long, ago), l.join(gone, long))
	}
	return append(choices, l.join(gone, diagram.Pad(short, column), ago), l.join(gone, short, ago), l.join(gone, short), short)
}
