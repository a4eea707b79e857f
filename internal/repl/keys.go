package repl

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/diagram"
	"keyfall/internal/glob"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// maxFiltered is the most matches that the key panel scrolls through.
const maxFiltered = 10_000

// A filter narrows the list of keys. Matching takes a pass over all of them, so it keeps the
// names until the keyspace may have changed.
type filter struct {
	pattern string
	names   []string
	of      keyspaceVersion
}

type keyspaceVersion struct {
	engine   *engine.Engine
	commands int64
	keys     int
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
	state := w.engine.State()
	now := keyspaceVersion{w.engine, state.Stats.Commands, state.Keys}
	if now != f.of && now.engine == f.of.engine && now.commands == f.of.commands && len(f.names) < maxFiltered {
		// Only time has acted, ten times a second perhaps, and it makes no keys.
		f.names, f.of = slices.DeleteFunc(f.names, func(name string) bool {
			_, stored := w.engine.Inspect(db, name)
			return !stored
		}), now
	}
	if now != f.of {
		f.names, f.of = nil, now
		for info := range w.engine.Keys(db, 0) {
			if glob.Match(f.pattern, info.Name) {
				if f.names = append(f.names, info.Name); len(f.names) == maxFiltered {
					break
				}
			}
		}
	}
	for _, name := range f.names[min(offset, len(f.names)):min(offset+rows, len(f.names))] {
		if info, stored := w.engine.Inspect(db, name); stored {
			keys = append(keys, info)
		}
	}
	return keys, len(f.names)
}

func (t *turn) keys(args []string) error {
	var f filter
	if len(args) > 0 && args[0] != "*" {
		f.pattern = args[0]
	}
	if len(f.pattern) > glob.MaxPatternBytes {
		return text.PatternTooLong.With(text.Bytes(glob.MaxPatternBytes))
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
