package repl

import (
	"keyfall/engine"
	"keyfall/internal/diagram"
	"keyfall/internal/filter"
	"keyfall/internal/glob"
	"keyfall/internal/sim"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// A keyFilter narrows the list of keys. The zero filter lets all through.
type keyFilter struct {
	pattern string
	matches *filter.Filter
}

// list returns some rows of the selected database's keys, and how many there are in all.
func (f *keyFilter) list(w *sim.World, offset, rows int) ([]engine.KeyInfo, int) {
	db := w.DB()
	var keys []engine.KeyInfo
	if f.pattern == "" {
		for info := range w.Engine.Keys(db, offset) {
			if len(keys) >= rows {
				break
			}
			keys = append(keys, info)
		}
		return keys, w.Engine.Census(db).Keys
	}
	return f.matches.List(w.Engine, db, offset, rows)
}

func (t *turn) keys(args []string) error {
	var f keyFilter
	if len(args) > 0 && args[0] != "*" {
		f.pattern = args[0]
	}
	if len(f.pattern) > glob.MaxPatternBytes {
		return text.PatternTooLong.With(text.Bytes(glob.MaxPatternBytes))
	}
	if f.pattern != "" {
		f.matches = filter.New(f.pattern)
		if t.Stopped = !f.matches.Prepare(t.world.Engine, t.world.DB(), t.meter.GoOn); t.Stopped {
			return nil
		}
	}
	if t.options.Panels {
		if t.filter = f; f.pattern == "" {
			t.say(text.PanelShowsAll)
		} else {
			t.say(text.PanelFiltered.With(text.Key(f.pattern)))
		}
		return nil
	}
	keys, total := f.list(t.world, 0, maxListedKeys)
	gone, state := t.world.JustGone(f.pattern), t.world.Engine.State()
	t.Answer = []text.Block{func(width int, lang text.Lang) []styled.Line {
		return diagram.KeyTable(keys, gone, state, min(width, 100), lang)
	}}
	if total == 0 {
		t.Answer = append(t.Answer, text.Paragraph(styled.Dim, text.Flush, text.NoKeys))
	} else if total > len(keys) {
		t.Answer = append(t.Answer, text.Paragraph(styled.Dim, text.Flush, text.MoreKeys.With(text.N(len(keys)))))
	}
	return nil
}
