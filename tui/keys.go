package tui

import (
	"image"
	"slices"

	"keyfall/engine"
	"keyfall/internal/diagram"
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// keyPanel lists a window of the keys, and under them those that have just gone.
type keyPanel struct {
	offset int
	chosen bool
	name   string // of the chosen key, which stays chosen as it moves in the list or goes
	story  []text.Block
	pager  pager // of the story
}

func (k *keyPanel) look(session *repl.Session, rows int) repl.View {
	v := session.Look(k.offset, rows)
	if k.offset > 0 && k.offset >= v.Listed {
		k.offset = 0
		v = session.Look(0, rows)
	}
	if k.chosen {
		k.story = session.Describe(k.name)
	}
	return v
}

// inSight shares the rows out. However many keys there are, a third is for those that went.
func inSight(v repl.View, height int) ([]engine.KeyInfo, []engine.Removed) {
	gone := v.Gone[:min(len(v.Gone), max(height-len(v.Rows), height/3))]
	return v.Rows[:min(len(v.Rows), height-len(gone))], gone
}

func namesInSight(v repl.View, height int) (names []string, stored int) {
	keys, gone := inSight(v, height)
	for _, key := range keys {
		names = append(names, key.Name)
	}
	for _, removed := range gone {
		names = append(names, removed.Key)
	}
	return names, len(keys)
}

func (k *keyPanel) choose(name string) {
	k.chosen, k.name, k.story, k.pager = true, name, nil, pager{}
}

func (k *keyPanel) scroll(rows int, v repl.View, height int) {
	k.offset = clamp(k.offset+rows, 0, v.Listed-(height-min(len(v.Gone), height/3)))
}

// move chooses the next key down, or up if by is -1. At the edge it scrolls.
func (k *keyPanel) move(by int, session *repl.Session, v repl.View, height int) {
	names, stored := namesInSight(v, height)
	at := slices.Index(names, k.name)
	switch {
	case len(names) == 0:
	case (!k.chosen || at < 0) && by > 0:
		k.choose(names[0])
	case !k.chosen || at < 0:
		k.choose(names[min(stored, len(names)-1)]) // the latest to go, if any
	case by < 0 && at == 0 || by > 0 && at == stored-1 && k.offset+stored < v.Listed:
		next := max(k.offset+at+by, 0)
		for _, key := range session.Look(next, 1).Rows {
			k.offset = max(k.offset+by, 0)
			k.choose(key.Name)
		}
	default:
		k.choose(names[min(at+by, len(names)-1)])
	}
}

func (k *keyPanel) draw(c canvas, box image.Rectangle, v repl.View, titled bool) {
	lang := v.Lang
	keys, gone := inSight(v, box.Dy())
	rows := diagram.KeyTable(keys, gone, v.State, box.Dx(), lang)
	if len(rows) == 0 && v.Filter != "" {
		rows = paragraph(styled.Dim, text.UINoMatch)(box.Dx(), lang)
	} else if len(rows) == 0 {
		rows = paragraph(styled.Dim, text.UINoKeys)(box.Dx(), lang)
	}
	c.fill(box, rows)
	names, _ := namesInSight(v, box.Dy())
	if at := slices.Index(names, k.name); k.chosen && at >= 0 {
		c.put(box.Min.X-1, box.Min.Y+at, styled.Of(badge, ">"+rows[at].Fit(box.Dx()).String()+" "))
	}

	if title := say(styled.Strong, text.UIKeys, lang); titled && v.Filter != "" {
		c.label(box, box.Min.Y-1, title.Add(styled.Warn, " "+text.Key(v.Filter).In(lang)))
	} else if titled {
		c.label(box, box.Min.Y-1, title, say(styled.Dim, text.UIKeyOrder, lang))
	}
	var count, place styled.Line
	if dead := v.Census.Dead; dead > 0 {
		count = say(styled.Bad, text.UIDBSize.With(text.N(v.Census.Keys), text.N(v.Census.Keys-dead), text.N(dead)), lang)
	}
	if len(keys) < v.Listed {
		place = say(styled.Dim, text.UIKeyRange.With(text.N(k.offset+1), text.N(k.offset+len(keys)), text.N(v.Listed)), lang)
	}
	c.label(box, box.Max.Y, count, place)
}

func (k *keyPanel) drawStory(c canvas, box image.Rectangle, lang text.Lang) {
	c.fill(box, k.pager.window(text.LayOut(k.story, box.Dx(), lang), box.Dy()))
	c.label(box, box.Min.Y-1, say(styled.Current, text.UIStoryOf.With(text.Key(k.name)), lang).Cut(box.Dx()/2))
	c.label(box, box.Max.Y, nil, k.pager.more(lang))
}
