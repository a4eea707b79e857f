package eviction

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

// A burst is the end of several evictions: the keys that are left, and the gaps between them.
type burst struct {
	seen    survey
	first   *round
	victims []victim // the latest victims, in order
	total   int
}

// fewVictims is how many victims a burst shows among keys that it has only a sample of.
const fewVictims = 10

func (b burst) scene() diagram.Scene { return diagram.Scene{} }

// shown is the victims that stand in the line-up. Too many victims would crowd out the keys.
func (b burst) shown() []victim {
	most := max(b.seen.Among, fewVictims)
	switch {
	case len(b.seen.Evictable) < b.seen.Among:
		most = fewVictims
	case b.victims[0].at == b.seen.Now: // The victims all went just now, so they stood in one line.
		most = keptVictims
	}
	return b.victims[max(len(b.victims)-most, 0):]
}

func (b burst) picture(p diagram.Pen) picture {
	l := b.seen.lineup()
	shown := b.shown()
	whole := len(b.seen.Evictable) == b.seen.Among
	var names []string
	for _, v := range slices.Backward(shown) {
		if v.Rule != l.rule {
			continue
		}
		if !lowGoesFirst(v.Rule) {
			v.Measure += (l.now/1000 - v.at/1000) * 1000 // This is where the victim would stand now.
		}
		m := &member{Candidate: v.Candidate, counted: whole, pinned: !whole, leaving: true, gone: true}
		l.members = append(l.members, m)
		l.among++
		names = append(names, v.Key)
	}
	l.sort()

	since := text.Clock(b.first.removed.At - b.seen.Start)
	pic := picture{Pen: p, lineup: l, rows: []markRow{evictedRow}}
	pic.title = text.PicEvictedKeysSince.With(text.N(b.total), since)
	if b.first.removed.At == shown[len(shown)-1].at {
		pic.title = text.PicEvictedKeys.With(text.N(b.total), since)
	}
	pic.briefTitle = text.PicEvictedKeysBrief.With(text.N(b.total))
	pic.caption = terms[b.first.Policy.Rule()].method.With(text.N(b.first.Samples))
	if len(names) < b.total {
		pic.legend = append(pic.legend, entry{signed(diagram.Leaving, p.Dim(text.PicLastVictims.With(text.N(len(names)))))})
	} else {
		pic.legend = append(pic.legend, l.nameList(p, names))
	}
	if m := l.slipped(); m != nil && whole && b.first.Policy.Rule() != engine.ByChance {
		m.best = true
		m.pinned = true
		pic.legend = append(pic.legend, l.describe(p, diagram.Best, m, text.PicSlipped))
	}
	pic.legend = append(pic.legend, entry{p.Dim(l.orderHint())})
	pic.notes = b.first.scope()
	return pic
}

// slipped is the best victim that is left, if a worse victim has gone.
func (l *lineup) slipped() *member {
	i := slices.IndexFunc(l.members, func(m *member) bool { return !m.gone })
	if i < 0 || !slices.ContainsFunc(l.members[i:], func(m *member) bool {
		return m.gone && m.Measure != l.members[i].Measure
	}) {
		return nil
	}
	return l.members[i]
}
