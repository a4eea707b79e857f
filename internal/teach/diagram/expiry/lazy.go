package expiry

import (
	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// lazy shows a command that meets a dead key: the key lies there, is checked, and goes.
// The shot was taken just after the deletion.
func (s shot) lazy(r engine.Removed) []frame {
	by := text.Plain(r.By)
	slot := s.justLeft(r.Key, r.Last.Deadline, r.At)
	marked := func(m diagram.Mark) []diagram.MarkedKey {
		return []diagram.MarkedKey{{DB: r.DB, Key: r.Key, Mark: m}}
	}

	base := s.frame(slot.Left - 1)
	base.title = text.PicLazy.With(text.Key(r.Key), by)
	base.pinned = []engine.Slot{slot}
	base.scene.Past = s.Before(r)
	command := pointer{place: slot.Place, label: text.Command(r.By, r.Key), atWork: true, atKey: true}
	base.pointers = []pointer{command, s.restingCursor()}

	lies := base.rewound(1)
	lies.caption = text.PicLazyLies
	lies.scene.Marked = marked(diagram.Dead)
	lies.pointers = []pointer{s.restingCursor()}

	checked := base.rewound(1)
	checked.caption = text.PicLazyChecks
	checked.scene.Marked = marked(diagram.Looked)
	checked.closeUp = lazyStages(r, 2)

	goes := base
	goes.caption = text.PicLazyDeletes.With(by)
	goes.scene.Marked = marked(diagram.Leaving)
	goes.closeUp = lazyStages(r, 4)
	return []frame{lies, checked, goes}
}

// lazyStages draws the first n of the four stages of a lazy deletion.
func lazyStages(r engine.Removed, n int) closeUp {
	return func(p diagram.Pen, rows int) []styled.Line {
		stages := []styled.Line{
			p.Say(styled.Current, text.Plain(r.By)),
			p.Signed(diagram.Dead, text.PicLazyDeadFor.With(diagram.Roughly(r.At-r.Last.Deadline))),
			p.Signed(diagram.Leaving, text.PicLazyFreed.With(text.Bytes(r.Last.Size))),
			p.Plain(text.PicLazyMissing),
		}
		if p.Narrow() && rows == 1 { // The ruler names the command, and the row must reach the deletion.
			return chain(p.Width, rows, stages[1:n]...)
		}
		return chain(p.Width, rows, stages[:n]...)
	}
}

// lazyMany shows the board after several lazy deletions, of which the given frame shows the first.
func (s shot) lazyMany(first frame, removed removals) frame {
	f := s.frame(first.gone)
	var names []string
	for _, r := range removed.first {
		names = append(names, r.Key)
	}
	f.title = text.PicLazyMany.With(text.N(removed.count))
	f.caption = text.PicLazyOthers.With(text.Keys(names[1:], removed.count-1))
	f.pointers = []pointer{s.restingCursor()}
	f.pinned = first.pinned
	f.scene.Marked = removed.marks(diagram.Leaving)
	f.closeUp = func(p diagram.Pen, rows int) []styled.Line {
		return chain(p.Width, rows, p.Signed(diagram.Dead, text.PicFieldDeadKeys.With(text.N(removed.count))),
			p.Signed(diagram.Leaving, text.PicLazyFreed.With(text.Bytes(removed.bytes))))
	}
	return f
}
