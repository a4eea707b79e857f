package diagram

import (
	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

var lazySteps = []struct{ name, caption text.Message }{
	{text.PicLazyLookUp, text.PicLazyLookUpStep},
	{text.PicLazyCheck, text.PicLazyCheckStep},
	{text.PicLazyDelete, text.PicLazyDeleteStep},
	{text.PicLazyGoOn, text.PicLazyGoOnStep},
}

// OfLazy draws the first lazy deletions of one line, of total in all. There must be at least one.
func OfLazy(start int64, removed []engine.Removed, total int) Diagram {
	s := &show{mechanism: Expiry, at: removed[0].At}
	for step := range lazySteps {
		s.steps = append(s.steps, func(p pen) frame { return lazyFrame(p, step, start, removed, total) })
	}
	s.printed = s.steps[len(s.steps)-1:]
	return s
}

func lazyFrame(p pen, step int, start int64, removed []engine.Removed, total int) frame {
	r := removed[0]
	key, by, late := text.Key(r.Key), text.Plain(r.By), text.Span(r.At-r.Last.Deadline)
	facts := []styled.Line{
		p.plain(text.PicLazyFinds.With(by, key)),
		p.plain(text.PicLazyCompares.With(text.Clock(r.Last.Deadline-start), text.Clock(r.At-start), late)),
		p.say(styled.Bad, text.PicLazyDeletes.With(key, text.Bytes(r.Last.Size))),
		p.plain(text.PicLazyMisses.With(by, key)),
	}
	t := table{pen: p, focus: step, marked: true}
	for i, s := range lazySteps {
		t.rows = append(t.rows, row{p.dim(s.name)})
		if i <= step {
			t.rows[i] = row{p.say(styled.Strong, s.name), facts[i]}
		}
	}
	f := frame{
		title:   p.say(styled.Strong, text.PicLazy.With(key, by)),
		body:    t.draw,
		caption: p.plain(lazySteps[step].caption.With(late)),
	}
	if step < len(lazySteps)-1 {
		return f
	}
	f.extras = []styled.Line{p.dim(lazySteps[0].caption)}
	if total > 1 {
		var others []string
		for _, other := range removed[1:] {
			others = append(others, other.Key)
		}
		f.asides = []styled.Line{p.dim(text.PicLazyFirstOf.With(text.N(total)))}
		if len(others) > 0 {
			f.notes = []styled.Line{p.dim(text.PicLazyOthers.With(text.Keys(others, total-1)))}
		}
	}
	return f
}
