package tui

import (
	"slices"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram/keytable"
	"keyfall/internal/text"
)

// mostExtraWidth is the most columns that long names add to the panel.
const mostExtraWidth = 80

// keyPanel lists a window of the keys, and under them the keys that have just gone.
type keyPanel struct {
	offset int          // The window starts at this key of the list.
	picked bool         // The learner has picked a key, to read its story.
	name   string       // The picked key goes by its name, so it stays picked as it moves in the list or goes.
	story  []text.Block // The picked key's story.
	pager  pager        // The place in the story.
	scene  keyScene

	// extraWidth is the columns that long names ask for. It shrinks only when no key is listed, so
	// that the panels do not move as keys come and go.
	extraWidth int
}

// look asks the session for a view that has the panel's window of keys.
func (k *keyPanel) look(session *repl.Session, rows int) repl.View {
	v := session.Look(k.offset, rows)
	if k.offset > 0 && k.offset >= v.Listed && k.scene.past == nil {
		k.offset = 0
		v = session.Look(0, rows)
	}
	if k.picked {
		k.story = session.Describe(k.name)
	}
	if len(v.Rows)+len(v.Gone) == 0 {
		k.extraWidth = 0
	}
	table := keytable.Table{Keys: v.Rows, Gone: v.Gone}
	k.extraWidth = max(k.extraWidth, table.ExtraWidth(mostExtraWidth))
	return v
}

// headRows is 1, unless the box is too low to spare a row for the heads.
func headRows(height int) int { return min(height/4, 1) }

// keyRows are what a box has in sight.
type keyRows struct {
	repl.View      // The view at the scene's step, with Rows and Gone cut to fit.
	gaps      bool // Rows were left out, to bring marked keys into sight.
}

// inSight shares the rows out. However many keys there are, a third is for the keys that went.
func (k *keyPanel) inSight(v repl.View, height int) keyRows {
	height -= headRows(height)
	rows := keyRows{View: k.scene.rewind(v, k.offset)}
	gone := rows.Gone[:min(len(rows.Gone), max(height-len(rows.Rows), height/3))]
	rows.Rows, rows.gaps = k.scene.bringIntoSight(rows.View, height-len(gone))
	rows.Gone = gone
	return rows
}

func (r keyRows) names() []string { return keytable.Table{Keys: r.Rows, Gone: r.Gone}.Names() }

func (k *keyPanel) pick(name string) {
	k.picked = true
	k.name = name
	k.story = nil
	k.pager = pager{}
}

// scroll goes no further than the keys in sight, so that a page skips none.
func (k *keyPanel) scroll(by int, v repl.View, height int) {
	k.scene.scrolled = true
	v = k.scene.rewind(v, k.offset)
	height -= headRows(height)
	page := max(height-min(len(v.Gone), height/3), 1)
	k.offset = clamp(k.offset+clamp(by, -page, page), 0, v.Listed-page)
}

// move picks the next key down, or up if by is -1. At the edge, the list scrolls.
func (k *keyPanel) move(by int, session *repl.Session, v repl.View, height int) {
	rows := k.inSight(v, height)
	names := rows.names()
	stored := len(rows.Rows)
	at := slices.Index(names, k.name)
	switch {
	case len(names) == 0:
	case (!k.picked || at < 0) && by > 0:
		k.pick(names[0])
	case !k.picked || at < 0:
		k.pick(names[min(stored, len(names)-1)]) // Going up starts at the latest key to go, if any has gone.
	case by < 0 && at == 0 || by > 0 && at == stored-1 && k.offset+stored < rows.Listed:
		next := max(k.offset+at+by, 0)
		if keys := k.scene.rewind(session.Look(next, 1), next).Rows; len(keys) > 0 {
			k.offset = max(k.offset+by, 0)
			k.scene.scrolled = true
			k.pick(keys[0].Name)
		}
	default:
		k.pick(names[min(at+by, len(names)-1)])
	}
}

// clickKeys picks the key in a row of the panel, or changes the order for the row of heads.
func (m *model) clickKeys(row int) {
	height := m.layout.keys.Dy()
	row -= headRows(height)
	if row < 0 {
		m.nextOrder()
	} else if names := m.keys.inSight(m.view, height).names(); row < len(names) {
		m.keys.pick(names[row])
	}
}

func (m *model) nextOrder() {
	m.keys.offset = 0
	m.runner.addQuiet(":order " + m.view.Order.Next().String())
}
