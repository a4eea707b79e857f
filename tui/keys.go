package tui

import (
	"image"
	"maps"
	"slices"

	"keyfall/engine"
	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/keytable"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// keyPanel lists a window of the keys, and under them those that have just gone.
type keyPanel struct {
	offset int
	chosen bool
	name   string // of the chosen key, which stays chosen as it moves in the list or goes
	story  []text.Block
	pager  pager // of the story
	scene  keyScene
}

func (k *keyPanel) look(session *repl.Session, rows int) repl.View {
	v := session.Look(k.offset, rows)
	if k.offset > 0 && k.offset >= v.Listed && k.scene.past == nil {
		k.offset = 0
		v = session.Look(0, rows)
	}
	if k.chosen {
		k.story = session.Describe(k.name)
	}
	return v
}

// headRows is 1, unless the box is too low to spare a row for the heads.
func headRows(height int) int { return min(height/4, 1) }

// keyRows are what a box has in sight.
type keyRows struct {
	repl.View      // at the scene's step, with Rows and Gone cut to fit
	gaps      bool // rows were left out, to bring marked keys into sight
}

// inSight shares the rows out. However many keys there are, a third is for those that went.
func (k *keyPanel) inSight(v repl.View, height int) keyRows {
	height -= headRows(height)
	rows := keyRows{View: k.scene.rewind(v, k.offset)}
	gone := rows.Gone[:min(len(rows.Gone), max(height-len(rows.Rows), height/3))]
	rows.Rows, rows.gaps = k.scene.bringIntoSight(rows.View, height-len(gone))
	rows.Gone = gone
	return rows
}

func (r keyRows) names() (names []string) {
	for _, key := range r.Rows {
		names = append(names, key.Name)
	}
	for _, removed := range r.Gone {
		names = append(names, removed.Key)
	}
	return names
}

func (k *keyPanel) choose(name string) {
	k.chosen = true
	k.name = name
	k.story = nil
	k.pager = pager{}
}

// scroll goes no further than the keys in sight, so that a page skips none.
func (k *keyPanel) scroll(by int, v repl.View, height int) {
	k.scene.letGo = true
	v, height = k.scene.rewind(v, k.offset), height-headRows(height)
	page := max(height-min(len(v.Gone), height/3), 1)
	k.offset = clamp(k.offset+clamp(by, -page, page), 0, v.Listed-page)
}

// move chooses the next key down, or up if by is -1. At the edge it scrolls.
func (k *keyPanel) move(by int, session *repl.Session, v repl.View, height int) {
	rows := k.inSight(v, height)
	names, stored := rows.names(), len(rows.Rows)
	at := slices.Index(names, k.name)
	switch {
	case len(names) == 0:
	case (!k.chosen || at < 0) && by > 0:
		k.choose(names[0])
	case !k.chosen || at < 0:
		k.choose(names[min(stored, len(names)-1)]) // the latest to go, if any
	case by < 0 && at == 0 || by > 0 && at == stored-1 && k.offset+stored < rows.Listed:
		next := max(k.offset+at+by, 0)
		if keys := k.scene.rewind(session.Look(next, 1), next).Rows; len(keys) > 0 {
			k.offset, k.scene.letGo = max(k.offset+by, 0), true
			k.choose(keys[0].Name)
		}
	default:
		k.choose(names[min(at+by, len(names)-1)])
	}
}

// clickKeys picks the key in a row of the panel, or changes the order if it is the row of heads.
func (m *model) clickKeys(row int) {
	height := m.layout.keys.Dy()
	row -= headRows(height)
	if row < 0 {
		m.nextOrder()
	} else if names := m.keys.inSight(m.view, height).names(); row < len(names) {
		m.keys.choose(names[row])
	}
}

func (m *model) nextOrder() {
	m.keys.offset = 0
	m.runner.add(line{text: ":order " + m.view.Order.Next().String(), quiet: true})
}

// drawKeys shows the keys as a step of the picture has them.
func (m *model) drawKeys(c canvas, box image.Rectangle, scene diagram.Scene, titled bool) {
	k := &m.keys
	k.scene.follow(scene, m.view)
	if scene.Past == nil && !m.runner.busy() {
		k.scene.lookUp(m.session)
	}
	rows := k.inSight(m.view, box.Dy())
	switch {
	case len(rows.names()) > 0:
		k.drawTable(c, box, rows)
	case rows.Filter != "":
		c.fill(box, paragraph(styled.Dim, text.UINoMatch)(box.Dx(), rows.Lang))
	case rows.Elsewhere != nil:
		c.fill(box, paragraph(styled.Dim, rows.Elsewhere)(box.Dx(), rows.Lang))
	default:
		c.fill(box, paragraph(styled.Dim, text.UINoKeys)(box.Dx(), rows.Lang))
	}
	k.drawLabels(c, box, rows, titled)
}

func (k *keyPanel) drawTable(c canvas, box image.Rectangle, rows keyRows) {
	table := keytable.Table{
		Keys: rows.Rows, Gone: rows.Gone, State: rows.State, Order: rows.Order,
		Elements: map[string][]engine.Element{}, Marks: k.scene.marks(),
	}
	maps.Copy(table.Elements, k.scene.elements)
	maps.Copy(table.Elements, rows.Elements)
	if k.chosen {
		table.Marks[k.name] = diagram.Picked
	}
	box.Min.X-- // the marks stand in the margin
	lines := table.Draw(box.Dx(), rows.Lang)
	if at := slices.Index(rows.names(), k.name); k.chosen && at >= 0 {
		lines[1+at] = styled.Of(badge, lines[1+at].Fit(box.Dx()).String())
	}
	c.fill(box, lines[1-headRows(box.Dy()):])
}

func (k *keyPanel) drawLabels(c canvas, box image.Rectangle, rows keyRows, titled bool) {
	lang := rows.Lang
	census := rows.Census
	shown := len(rows.Rows)
	var order, count, place styled.Line
	if shown > 0 {
		order = say(styled.Dim, keytable.DescribeOrder(rows.Order, rows.State, census), lang)
	}
	if title := say(styled.Strong, text.UIKeys, lang); titled && rows.Filter != "" {
		c.label(box, box.Min.Y-1, title.Add(styled.Warn, " "+text.Key(rows.Filter).In(lang)), order)
	} else if titled {
		c.label(box, box.Min.Y-1, title, order)
	}
	switch {
	case census.Dead > 0:
		count = say(styled.Dead, text.UIDBSize.With(text.N(census.Keys), text.N(census.Keys-census.Dead), text.N(census.Dead)), lang)
	case k.scene.past != nil:
		count = say(styled.Normal, text.KeysAsTheyWere, lang)
	case !titled && rows.Among == 0:
		count = order
	}
	switch {
	case rows.Among > 0:
		place = say(styled.Warn, text.KeysOfSample.With(text.N(rows.Among)), lang)
		if count.Width()+place.Width()+4 > box.Dx() { // the order is not true without it
			count = nil
		}
	case rows.gaps:
		place = say(styled.Dim, text.KeysSome.With(text.N(shown), text.N(rows.Listed)), lang)
	case shown < rows.Listed:
		first := min(k.offset, rows.Listed-shown)
		place = say(styled.Dim, text.UIKeyRange.With(text.N(first+1), text.N(first+shown), text.N(rows.Listed)), lang)
	}
	if census.Dead == 0 && k.scene.past == nil && count.Width()+place.Width()+4 > box.Dx() {
		count = nil // the heads show the order too
	}
	c.label(box, box.Max.Y, count, place)
}

func (k *keyPanel) drawStory(c canvas, box image.Rectangle, lang text.Lang) {
	c.fill(box, k.pager.window(text.LayOut(k.story, box.Dx(), lang), box.Dy()))
	c.label(box, box.Min.Y-1, say(styled.Current, text.UIStoryOf.With(text.Key(k.name)), lang).Cut(box.Dx()/2))
	c.label(box, box.Max.Y, nil, k.pager.more(lang))
}
