package repl

import (
	"keyfall/engine"
	"keyfall/internal/redis/glob"
	"keyfall/internal/sim"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/teach/diagram/keytable"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// shownElements is how many elements of a collection a row of keys may show.
const shownElements = 12

// usualTableWidth keeps the table of :keys from spreading over a wide window, unless its names are long.
const usualTableWidth = 100

// A keyFilter narrows and orders the list of keys. The zero filter lets all through.
type keyFilter struct {
	pattern string
	matches *keylist.Filter
	order   keylist.Order
}

// list returns some rows of the selected database's keys.
func (f *keyFilter) list(w *sim.World, offset, rows int) keylist.Window {
	return keylist.Look(w.Engine, w.DB(), f.matches, f.order, offset, rows)
}

// elementsOf is the start of each collection among the keys.
func elementsOf(w *sim.World, keys []engine.KeyInfo) map[string][]engine.Element {
	elements := map[string][]engine.Element{}
	for _, k := range keys {
		if k.Type != "string" {
			elements[k.Name] = w.Engine.Value(w.DB(), k.Name, shownElements)
		}
	}
	return elements
}

// Inspect is Look for some keys of the selected database by name. It leaves out those that are not stored.
func (s *Session) Inspect(names []string) (keys []engine.KeyInfo, elements map[string][]engine.Element) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range names {
		if key, stored := s.world.Engine.Inspect(s.world.DB(), name); stored {
			keys = append(keys, key)
		}
	}
	return keys, elementsOf(s.world, keys)
}

func init() { handle("order", (*turn).order) }

func (t *turn) order(args []string) error {
	if len(args) > 0 {
		order, known := keylist.OrderNamed(args[0])
		if !known {
			return errUsage
		}
		t.filter.order = order
	}
	order, state := t.filter.order, t.world.Engine.State()
	said := []text.Text{text.OrderIs.With(text.Plain(order.String()), keytable.DescribeOrder(order, state, t.world.Engine.Census(t.world.DB())))}
	if order == keylist.Auto {
		said = append(said, text.OrderAuto)
	} else if order.In(state) != order {
		said = append(said, text.OrderUnranked.With(text.Plain(state.Config.Policy.String())))
	}
	// This also builds any index that the order needs, while the screen is not waiting for it.
	if among := t.filter.list(t.world, 0, 1).Among; among > 0 {
		said = append(said, text.OrderSampled.With(text.N(among)))
	}
	t.say(text.Sentences(said...))
	return nil
}

func init() { handle("keys", (*turn).keys) }

func (t *turn) keys(args []string) error {
	f := keyFilter{order: t.filter.order}
	if len(args) > 0 && args[0] != "*" {
		f.pattern = args[0]
	}
	if len(f.pattern) > glob.MaxPatternBytes {
		return text.PatternTooLong.With(text.Bytes(glob.MaxPatternBytes))
	}
	if f.pattern != "" {
		f.matches = keylist.New(f.pattern)
		t.Stopped = !f.matches.Prepare(t.world.Engine, t.world.DB(), t.meter)
		if t.Stopped {
			return nil
		}
	}
	t.filter = f
	t.Keys = &KeyList{Pattern: f.pattern, Table: keyTable(t.world, f)}
	return nil
}

// A KeyList is the keys that fit the pattern of :keys.
type KeyList struct {
	Pattern string       // The pattern is empty for all keys.
	Table   []text.Block // The first of the keys, as the key panel would show them.
}

func keyTable(w *sim.World, f keyFilter) (blocks []text.Block) {
	list := f.list(w, 0, maxListedKeys)
	table := keytable.Table{
		Keys: list.Rows, Gone: w.JustGone(f.pattern), Elements: elementsOf(w, list.Rows), State: w.Engine.State(), Order: f.order,
	}
	if len(table.Keys)+len(table.Gone) > 0 {
		blocks = append(blocks, func(width int, lang text.Lang) []styled.Line {
			return table.Draw(min(width, usualTableWidth+table.ExtraWidth(width)), lang)
		})
	}
	note := func(words text.Text) { blocks = append(blocks, text.Paragraph(styled.Dim, text.Flush, words)) }
	if list.Among > 0 {
		note(text.OrderSampled.With(text.N(list.Among)))
	}
	if list.Listed == 0 {
		note(text.NoKeys)
	} else if list.Listed > len(list.Rows) {
		note(text.MoreKeys.With(text.N(len(list.Rows))))
	}
	return blocks
}

// forgetMatches follows a restart, whose keys came with no event.
func (f *keyFilter) forgetMatches() {
	if f.matches != nil {
		f.matches = keylist.New(f.pattern)
	}
}
