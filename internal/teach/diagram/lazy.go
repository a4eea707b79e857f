package diagram

import (
	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// reach shows a command that meets a dead key: the key lies there, is checked, and goes.
// The shot was taken just after.
func (s shot) reach(r engine.Removed) []fieldFrame {
	key, by := text.Key(r.Key), text.Plain(r.By)
	slot := engine.Slot{Place: s.table.Place(r.Key), Key: r.Key, Deadline: r.Last.Deadline, Left: s.table.Left, LeftAt: r.At}
	stages := func(n int) func(pen, int) []styled.Line {
		return func(p pen, _ int) []styled.Line {
			return chain(p.Width, []styled.Line{
				p.say(styled.Current, by), p.signed(Dead, text.PicLazyDeadFor.With(roughly(r.At-r.Last.Deadline))),
				p.signed(Leaving, text.PicLazyFreed.With(text.Bytes(r.Last.Size))), p.plain(text.PicLazyMissing),
			}[:n]...)
		}
	}
	marked := func(m Mark) []MarkedKey { return []MarkedKey{{r.DB, r.Key, m}} }

	goes := s.frame(slot.Left - 1)
	goes.title, goes.pinned, goes.scene.Past = text.PicLazy.With(key, by), []engine.Slot{slot}, s.Before(r)
	goes.pointers = []pointer{{slot.Place, text.Command(r.By, r.Key), true, true}, s.restingCursor()}
	lies, checked := goes.rewound(1), goes.rewound(1)
	lies.caption, lies.scene.Marked, lies.pointers = text.PicLazyLies, marked(Dead), goes.pointers[1:]
	checked.caption, checked.scene.Marked, checked.closeUp = text.PicLazyChecks, marked(Looked), stages(2)
	goes.caption, goes.scene.Marked, goes.closeUp = text.PicLazyDeletes.With(by), marked(Leaving), stages(4)
	return []fieldFrame{lies, checked, goes}
}

// reachedMany shows the field after several lazy deletions, of which first shows the first.
func (s shot) reachedMany(first fieldFrame, removed removals) fieldFrame {
	f := s.frame(first.gone)
	var names []string
	for _, r := range removed.first {
		names = append(names, r.Key)
	}
	f.title, f.caption = text.PicLazyMany.With(text.N(removed.count)), text.PicLazyOthers.With(text.Keys(names[1:], removed.count-1))
	f.pointers, f.pinned, f.scene.Marked = []pointer{s.restingCursor()}, first.pinned, removed.marks(Leaving)
	f.closeUp = func(p pen, _ int) []styled.Line {
		return chain(p.Width, p.signed(Dead, text.PicFieldDeadKeys.With(text.N(removed.count))),
			p.signed(Leaving, text.PicLazyFreed.With(text.Bytes(removed.bytes))))
	}
	return f
}
