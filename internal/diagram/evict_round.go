package diagram

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// A round is one eviction by a policy that samples.
type round struct {
	removed engine.Removed
	*engine.Eviction
	number, total int
}

// poolWidth is the least that the pool needs to stand beside the sample.
const poolWidth = 32

func (r round) measure(c engine.Candidate) text.Text { return MeasureOf(c, r.removed.At) }

func sameKey(a engine.Candidate) func(engine.Candidate) bool {
	return func(b engine.Candidate) bool { return a.DB == b.DB && a.Key == b.Key }
}

func (r round) policy(p pen) []styled.Line {
	return []styled.Line{p.dim(text.Plain(r.Policy.String()))}
}

func (r round) scope(p pen) []styled.Line {
	if !r.Policy.Volatile() {
		return nil
	}
	return []styled.Line{p.dim(text.PicOnlyVolatile.With(text.Plain(r.Policy.String())))}
}

func (r round) frame(p pen, pool table, caption text.Text) frame {
	title := text.PicEviction.With(text.Headline(r.Before), text.Bytes(r.Excess))
	if r.total > 1 {
		title = text.PicEvictionOf.With(text.Headline(r.Before), text.Bytes(r.Excess), text.N(r.number), text.N(r.total))
	}
	sample := table{pen: p, heading: row{p.dim(text.PicSampleOf.With(text.N(len(r.Sample)), text.N(r.Among)))}}
	for i, c := range r.Sample {
		role := styled.Normal
		if pool.marked && sameKey(c)(r.Pool[r.Place]) {
			role, sample.focus = styled.Strong, i
		}
		sample.rows = append(sample.rows, row{p.say(role, text.Key(c.Key)), p.say(role, r.measure(c))})
	}
	body := func(width, rows int) []styled.Line {
		more := p.dim(text.PicMore.With(text.N(len(r.Sample)))).Width()
		at := min(max(sample.width()+gap+more, sample.heading[0].Width()+markWidth)+gap, width*9/20)
		switch {
		case len(pool.rows) == 0:
			return sample.draw(width, rows)
		case width-at < poolWidth:
			return pool.draw(width, rows)
		}
		return sideBySide(sample.draw(at-1, rows), pool.draw(width-at, rows), at)
	}
	return frame{title: p.say(styled.Strong, title), asides: r.policy(p), body: body, caption: p.plain(caption)}
}

func (r round) sampleFrame(p pen) frame {
	f := r.frame(p, table{}, text.PicSampleStep.With(text.N(len(r.Sample))))
	f.extras = r.scope(p)
	return f
}

func (r round) poolFrame(p pen) frame {
	earlier := 0
	for _, c := range r.Pool {
		if c.Earlier {
			earlier++
		}
	}
	if earlier == 0 {
		return r.frame(p, r.pool(p, false), text.PicPoolStep)
	}
	return r.frame(p, r.pool(p, false), text.PicPoolStepKept.With(text.N(len(r.Pool)-earlier), text.N(earlier)))
}

func (r round) victimFrame(p pen) frame {
	victim := r.Pool[r.Place]
	key, words := text.Key(victim.Key), terms[r.Policy.Rule()]
	f := r.frame(p, r.pool(p, true), terms[victim.Rule].reason.With(key, text.Bytes(r.removed.Last.Size)))
	note := func(t text.Text) { f.notes = append(f.notes, p.say(styled.Warn, t)) }
	extra := func(t text.Text) { f.extras = append(f.extras, p.dim(t)) }

	switch {
	case victim.Rule != r.Policy.Rule():
		note(text.PicOldPolicy)
	case r.Stale:
		note(text.PicStale.With(standing(victim.Rule, r.removed.Last)))
	}
	switch {
	case r.Ties > 0:
		note(text.PicClockTies.With(text.N(r.Ties)))
	case slices.ContainsFunc(r.Pool[r.Place:], r.tiesWithVictim):
		extra(text.PicEqualScores)
	}
	if r.Perfect && r.Ties == 0 { // an exact clock would have had no tie
		extra(text.PicExactAgrees.With(words.exact))
	} else if r.Exact != nil && !r.Perfect {
		why := text.PicNotSampled
		if slices.ContainsFunc(r.Sample, sameKey(*r.Exact)) {
			why = text.PicOutranked
		}
		note(text.Sentences(text.PicExactTakes.With(words.exact, text.Key(r.Exact.Key), r.measure(*r.Exact)), why))
	}
	if r.Place > 0 {
		extra(text.PicGhosts)
	}
	if r.total == 1 { // otherwise the summary says it
		extra(words.method.With(text.N(r.Samples)))
		f.extras = append(f.extras, r.scope(p)...)
	}
	return f
}

func (r round) tiesWithVictim(c engine.Candidate) bool {
	victim := r.Pool[r.Place]
	return c.Rule == victim.Rule && c.Measure == victim.Measure && !sameKey(victim)(c)
}

// pool is the pool's table, before or after the victim is taken from it.
func (r round) pool(p pen, taken bool) table {
	t := table{pen: p, heading: row{p.dim(text.PicPoolHeading)}, marked: taken}
	if taken {
		t.focus = r.Place
	}
	for i, c := range r.Pool {
		role, remark := styled.Normal, styled.Line(nil)
		switch {
		case taken && i < r.Place && r.Policy.Volatile():
			role, remark = styled.Dim, p.dim(text.PicGhostVolatile)
		case taken && i < r.Place:
			role, remark = styled.Dim, p.dim(text.PicGhost)
		case taken && i == r.Place:
			role, remark = styled.Bad, p.say(styled.Bad, text.PicVictim)
		case slices.ContainsFunc(r.Pool[:i], sameKey(c)):
			remark = p.dim(text.PicRepeated)
		case taken && r.tiesWithVictim(c):
			remark = p.say(styled.Warn, text.PicTie)
		case c.Earlier:
			remark = p.dim(text.PicKept)
		}
		t.rows = append(t.rows, row{p.say(role, text.Key(c.Key)), p.say(role, r.measure(c)), remark})
	}
	return t
}
