package tui

import (
	"image"
	"maps"
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/keytable"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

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
		Keys:     rows.Rows,
		Gone:     rows.Gone,
		State:    rows.State,
		Order:    rows.Order,
		Elements: map[string][]engine.Element{},
		Marks:    k.scene.marks(),
	}
	maps.Copy(table.Elements, k.scene.elements)
	maps.Copy(table.Elements, rows.Elements)
	if k.picked {
		table.Marks[k.name] = diagram.Picked
	}
	box.Min.X-- // The marks stand in the margin.
	lines := table.Draw(box.Dx(), rows.Lang)
	if at := slices.Index(rows.names(), k.name); k.picked && at >= 0 {
		lines[1+at] = styled.Of(badge, lines[1+at].Fit(box.Dx()).String())
	}
	c.fill(box, lines[1-headRows(box.Dy()):])
}

// drawLabels writes the title and the order in the top border, and the counts in the bottom border.
func (k *keyPanel) drawLabels(c canvas, box image.Rectangle, rows keyRows, titled bool) {
	lang := rows.Lang
	census := rows.Census
	shown := len(rows.Rows)
	var order, count, place styled.Line
	if shown > 0 {
		order = say(styled.Dim, keytable.DescribeOrder(rows.Order, rows.State, census), lang)
	}
	if titled {
		title := say(styled.Strong, text.UIKeys, lang)
		if rows.Filter != "" {
			title = title.Add(styled.Warn, " "+text.Key(rows.Filter).In(lang))
		}
		c.label(box, box.Min.Y-1, title, order)
	}
	switch {
	case census.Dead > 0:
		alive := census.Keys - census.Dead
		count = say(styled.Dead, text.UIDBSize.With(text.N(census.Keys), text.N(alive), text.N(census.Dead)), lang)
	case k.scene.past != nil:
		count = say(styled.Normal, text.KeysAsTheyWere, lang)
	case !titled && rows.Among == 0:
		count = order
	}
	switch {
	case rows.Among > 0:
		place = say(styled.Warn, text.KeysOfSample.With(text.N(rows.Among)), lang)
		if count.Width()+place.Width()+4 > box.Dx() { // The order is true only of the sample, so the sample must be named.
			count = nil
		}
	case rows.gaps:
		place = say(styled.Dim, text.KeysSome.With(text.N(shown), text.N(rows.Listed)), lang)
	case shown < rows.Listed:
		first := min(k.offset, rows.Listed-shown)
		place = say(styled.Dim, text.UIKeyRange.With(text.N(first+1), text.N(first+shown), text.N(rows.Listed)), lang)
	}
	if census.Dead == 0 && k.scene.past == nil && count.Width()+place.Width()+4 > box.Dx() {
		count = nil // The heads show the order too.
	}
	c.label(box, box.Max.Y, count, place)
}

func (k *keyPanel) drawStory(c canvas, box image.Rectangle, lang text.Lang) {
	c.fill(box, k.pager.window(text.LayOut(k.story, box.Dx(), lang), box.Dy()))
	c.label(box, box.Min.Y-1, say(styled.Current, text.UIStoryOf.With(text.Key(k.name)), lang).Cut(box.Dx()/2))
	c.label(box, box.Max.Y, nil, c.more(k.pager, lang))
}
