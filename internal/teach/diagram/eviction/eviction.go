// Package eviction draws how Redis picks a key to evict.
package eviction

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "eviction"

// Invite is the text of the empty tab.
func Invite(state engine.State) diagram.Invitation {
	c := state.Config
	policy := text.Plain(c.Policy.String())
	in := diagram.Invitation{About: text.PicAboutEviction, Settings: text.PicLimited.With(text.Bytes(state.Used), text.Bytes(c.MaxMemory), policy)}
	if c.MaxMemory == 0 {
		in.Settings = text.PicUnlimited.With(policy)
	}
	if c.MaxMemory == 0 || c.MaxMemory > 1024 {
		in.Try = append(in.Try, "CONFIG SET maxmemory 1kb")
	}
	if c.Policy == engine.NoEviction {
		in.Try = append(in.Try, "CONFIG SET maxmemory-policy allkeys-lru")
	}
	fill := ":repeat 30 every 1s SET page:{i} x"
	if c.Policy.Volatile() {
		fill += " EX 600"
	}
	in.Try = append(in.Try, fill)
	return in
}

// An evictionStep makes its picture only when it is shown, since most never are.
type evictionStep interface {
	picture(diagram.Pen) lineupPicture
	scene() diagram.Scene
}

// An evictionShow is the Diagram of one line's evictions.
type evictionShow struct {
	at             int64
	steps, printed []evictionStep
}

// printLast has the latest step printed too.
func (s *evictionShow) printLast(at int64) {
	s.at, s.printed = max(s.at, at), append(s.printed, s.steps[len(s.steps)-1])
}

func (s *evictionShow) Tab() string { return Tab }

func (s *evictionShow) Steps() int { return len(s.steps) }

func (s *evictionShow) At() int64 { return s.at }

func (s *evictionShow) step(i int) evictionStep { return s.steps[min(max(i, 0), len(s.steps)-1)] }

func (s *evictionShow) Draw(step int, box diagram.Box) []styled.Line {
	return diagram.Clip(s.step(step).picture(diagram.Pen{Box: box}).draw(), box.Width, box.Height)
}

func (s *evictionShow) Scene(step int) diagram.Scene {
	scene := s.step(step).scene()
	if step >= len(s.steps)-1 {
		scene.Past = nil
	}
	return scene
}

func (s *evictionShow) Print(width int, lang text.Lang) []styled.Line {
	var lines []styled.Line
	for i, step := range s.printed {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, step.picture(diagram.Pen{Box: diagram.Box{Width: width, Height: printedLineup, Lang: lang}}).print()...)
	}
	return diagram.Clip(lines, width, len(lines))
}

// Live is the line-up as it stands, or nil if there is no limit or no key.
func Live(e *engine.Engine) diagram.Diagram {
	if state := e.State(); state.Config.MaxMemory == 0 || state.Keys == 0 {
		return nil
	}
	s := &evictionShow{steps: []evictionStep{liveLineup{lookWithPool(e)}}}
	s.printLast(e.Now())
	return s
}

// A liveLineup is the keys and the pool between evictions.
type liveLineup struct{ seen sighting }

func (v liveLineup) scene() diagram.Scene { return diagram.Scene{} }

func (v liveLineup) picture(p diagram.Pen) lineupPicture {
	l, config := v.seen.lineup(), v.seen.Config
	pic := lineupPicture{Pen: p, lineup: l, legend: l.introduce(p)}
	pic.title = text.PicLineupNow.With(text.Bytes(v.seen.Used), text.Bytes(config.MaxMemory))
	if l.among == 0 {
		pic.caption = text.PicRefusedStep
		return pic
	}
	pic.caption = terms[l.policy.Rule()].method.With(text.N(config.Samples))
	if l.policy.Rule() != engine.ByChance {
		pic.rows = []markRow{poolRow}
		l.markPool(v.seen.Pool)
		pic.legend = append(pic.legend, l.poolEntries(p)...)
	}
	return pic
}

// A refusal is an OOM: a line-up with nobody to take.
type refusal struct {
	engine.OutOfMemory
	seen sighting
}

func (r *refusal) scene() diagram.Scene { return diagram.Scene{} }

func (r *refusal) picture(p diagram.Pen) lineupPicture {
	l := r.seen.lineup()
	title := text.PicRefused.With(text.Plain(r.By), text.Bytes(r.Used-int64(r.Limit)))
	return lineupPicture{Pen: p, lineup: l, title: title, legend: l.introduce(p), caption: text.PicRefusedStep}
}

// A burst is the end of several evictions: the keys that are left, and the gaps between them.
type burst struct {
	seen    sighting
	first   *round
	victims []victim // the latest, in order
	total   int
}

// fewVictims is how many victims a burst shows among keys that it has only a sample of.
const fewVictims = 10

func (b burst) scene() diagram.Scene { return diagram.Scene{} }

// shown is the victims that stand in the line-up. Many more than the keys would crowd those out.
func (b burst) shown() []victim {
	most := max(b.seen.Among, fewVictims)
	switch {
	case len(b.seen.Evictable) < b.seen.Among:
		most = fewVictims
	case b.victims[0].at == b.seen.Now: // they all stood in one line
		most = keptVictims
	}
	return b.victims[max(len(b.victims)-most, 0):]
}

func (b burst) picture(p diagram.Pen) lineupPicture {
	l, shown := b.seen.lineup(), b.shown()
	whole := len(b.seen.Evictable) == b.seen.Among
	var names []string
	for _, v := range slices.Backward(shown) {
		if v.Rule != l.rule {
			continue
		}
		if !lowGoesFirst(v.Rule) {
			v.Measure += (l.now/1000 - v.at/1000) * 1000 // where it would stand now
		}
		l.members = append(l.members, &member{Candidate: v.Candidate, counted: whole, pinned: !whole, leaving: true, gone: true})
		l.among++
		names = append(names, v.Key)
	}
	l.sort()

	since := text.Clock(b.first.removed.At - b.seen.Start)
	pic := lineupPicture{Pen: p, lineup: l, rows: []markRow{evictedRow}, title: text.PicEvictedKeysSince.With(text.N(b.total), since)}
	if b.first.removed.At == shown[len(shown)-1].at {
		pic.title = text.PicEvictedKeys.With(text.N(b.total), since)
	}
	pic.caption = terms[b.first.Policy.Rule()].method.With(text.N(b.first.Samples))
	if len(names) < b.total {
		pic.legend = append(pic.legend, entry{signed(diagram.Leaving, p.Dim(text.PicLastVictims.With(text.N(len(names)))))})
	} else {
		pic.legend = append(pic.legend, nameList(p, names))
	}
	if m := l.slipped(); m != nil && whole && b.first.Policy.Rule() != engine.ByChance {
		m.best, m.pinned = true, true
		pic.legend = append(pic.legend, l.describe(p, diagram.Best, m, text.PicSlipped))
	}
	pic.legend = append(pic.legend, entry{p.Dim(l.orderHint())})
	pic.notes = b.first.scope()
	return pic
}

// slipped is the best victim that is left, if a worse one has gone.
func (l *lineup) slipped() *member {
	i := slices.IndexFunc(l.members, func(m *member) bool { return !m.gone })
	if i < 0 || !slices.ContainsFunc(l.members[i:], func(m *member) bool {
		return m.gone && m.Measure != l.members[i].Measure
	}) {
		return nil
	}
	return l.members[i]
}
