package expiry

import (
	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// reach shows a command that meets a dead key: the key lies there, is checked, and goes.
// The shot was taken just after.
func (s shot) reach(r engine.Removed) []fieldFrame {
	key, by := text.Key(r.Key), text.Plain(r.By)
	slot := engine.Slot{Place: s.table.Place(r.Key), Key: r.Key, Deadline: r.Last.Deadline, Left: s.table.Left, LeftAt: r.At}
	stages := func(n int) func(diagram.Pen, int) []styled.Line {
		return func(p diagram.Pen, _ int) []styled.Line {
			return chain(p.Width, []styled.Line{
				p.Say(styled.Current, by), p.Signed(diagram.Dead, text.PicLazyDeadFor.With(diagram.Roughly(r.At-r.Last.Deadline))),
				p.Signed(diagram.Leaving, text.PicLazyFreed.With(text.Bytes(r.Last.Size))), p.Plain(text.PicLazyMissing),
			}[:n]...)
		}
	}
	marked := func(m diagram.Mark) []diagram.MarkedKey { return []diagram.MarkedKey{{DB: r.DB, Key: r.Key, Mark: m}} }

	goes := s.frame(slot.Left - 1)
	goes.title, goes.pinned, goes.scene.Past = text.PicLazy.With(key, by), []engine.Slot{slot}, s.Before(r)
	goes.pointers = []pointer{{slot.Place, text.Command(r.By, r.Key), true, true}, s.restingCursor()}
	lies, checked := goes.rewound(1), goes.rewound(1)
	lies.caption, lies.scene.Marked, lies.pointers = text.PicLazyLies, marked(diagram.Dead), goes.pointers[1:]
	checked.caption, checked.scene.Marked, checked.closeUp = text.PicLazyChecks, marked(diagram.Looked), stages(2)
	goes.caption, goes.scene.Marked, goes.closeUp = text.PicLazyDeletes.With(by), marked(diagram.Leaving), stages(4)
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
	f.pointers, f.pinned, f.scene.Marked = []pointer{s.restingCursor()}, first.pinned, removed.marks(diagram.Leaving)
	f.closeUp = func(p diagram.Pen, _ int) []styled.Line {
		return chain(p.Width, p.Signed(diagram.Dead, text.PicFieldDeadKeys.With(text.N(removed.count))),
			p.Signed(diagram.Leaving, text.PicLazyFreed.With(text.Bytes(removed.bytes))))
	}
	return f
}
