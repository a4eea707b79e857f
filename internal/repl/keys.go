package repl

import (
	"keyfall/engine"
	"keyfall/internal/diagram"
	keyfilter "keyfall/internal/filter"
	"keyfall/internal/glob"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// A filter narrows the list of keys. The zero filter lets all through.
type filter struct {
	pattern string
	matches *keyfilter.Filter
	heard   *engine.Engine // whose events reach matches
}

// follow has the events of the world's engine reach the filter too.
func (f *filter) follow(w *world) {
	f.heard = w.engine
	matches := f.matches
	w.engine.Listen(func(event engine.Event) {
		w.hear(event)
		matches.Hear(event)
	})
}

// list returns some rows of the selected database's keys, and how many there are in all.
func (f *filter) list(w *world, offset, rows int) ([]engine.KeyInfo, int) {
	db := w.client.DB()
	var keys []engine.KeyInfo
	if f.pattern == "" {
		for info := range w.engine.Keys(db, offset) {
			if len(keys) >= rows {
				break
			}
			keys = append(keys, info)
		}
		return keys, w.engine.Census(db).Keys
	}
	if f.heard != w.engine {
		f.follow(w)
	}
	return f.matches.List(w.engine, db, offset, rows)
}

func (t *turn) keys(args []string) error {
	var f filter
	if len(args) > 0 && args[0] != "*" {
		f.pattern = args[0]
	}
	if len(f.pattern) > glob.MaxPatternBytes {
		return text.PatternTooLong.With(text.Bytes(glob.MaxPatternBytes))
	}
	if f.pattern != "" {
		f.matches, f.heard = keyfilter.New(f.pattern), t.world.engine
		if t.Stopped = !f.matches.Prepare(t.world.engine, t.world.client.DB(), t.goOn); t.Stopped {
			return nil
		}
	}
	if t.options.Panels {
		if t.filter = f; f.pattern == "" {
			t.world.engine.Listen(t.world.hear)
			t.say(text.PanelShowsAll)
		} else {
			t.filter.follow(t.world)
			t.say(text.PanelFiltered.With(text.Key(f.pattern)))
		}
		return nil
	}
	keys, total := f.list(t.world, 0, maxListedKeys)
	gone, state := t.world.justGone(f.pattern), t.world.engine.State()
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
