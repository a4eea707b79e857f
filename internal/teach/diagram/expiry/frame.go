package expiry

import (
	"slices"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A frame is one step of a picture of expiry.
type frame struct {
	board
	db             int
	keys, deadKeys int // how many keys have a TTL, and how many of those are dead
	title, caption text.Text
	walked         stretch // the way that the cursor has come
	pointers       []pointer
	closeUp        closeUp // nil if nothing is at work
	scene          diagram.Scene
}

// A closeUp draws what is at work, magnified, in at most so many rows.
type closeUp func(p diagram.Pen, rows int) []styled.Line

// A show is a Diagram whose parts stay in the same rows at every step.
type show struct{ frames []frame }

func (s *show) Tab() string { return Tab }

func (s *show) Steps() int { return len(s.frames) }

func (s *show) At() int64 { return s.frames[len(s.frames)-1].now }

func (s *show) frame(step int) frame { return s.frames[min(max(step, 0), len(s.frames)-1)] }

func (s *show) Scene(step int) diagram.Scene {
	scene := s.frame(step).scene
	if step >= len(s.frames)-1 {
		scene.Past = nil
	}
	return scene
}

func (s *show) Draw(step int, box diagram.Box) []styled.Line {
	return diagram.Clip(s.frame(step).draw(diagram.Pen{Box: box}, shareRows(box)), box.Width, box.Height)
}

func (s *show) Print(width int, lang text.Lang) []styled.Line {
	rows := frameRows{title: 1, board: 3, closeUp: 1, legend: 1, caption: diagram.PrintRows}
	p := diagram.Pen{Box: diagram.Box{Width: width, Lang: lang}}
	if p.Narrow() {
		rows.closeUp++
		rows.legend++
	}
	lines := s.frame(len(s.frames)).draw(p, rows)
	return slices.DeleteFunc(diagram.Clip(lines, width, len(lines)), func(l styled.Line) bool { return l == nil })
}

// frameRows is how many rows each part has. The ruler always has one.
type frameRows struct{ title, board, closeUp, space, legend, caption int }

// narrowCaptionBox is the least height at which a narrow box has the rows for a whole caption.
const narrowCaptionBox = 8

// shareRows gives out the rows of a box one at a time, the most needed first.
func shareRows(box diagram.Box) frameRows {
	var r frameRows
	wishes := []*int{
		&r.board, &r.title, &r.closeUp, &r.board, &r.legend, &r.caption, &r.board, &r.board,
		&r.caption, &r.board, &r.closeUp, &r.space, &r.board,
	}
	if box.Narrow() {
		wishes = []*int{&r.board, &r.title, &r.closeUp, &r.board, &r.legend, &r.closeUp, &r.board, &r.board, &r.legend}
		if box.Height >= narrowCaptionBox {
			r.caption = diagram.SentenceRows
		}
	}
	for i := range max(box.Height-1-r.caption, 1) {
		if i < len(wishes) {
			*wishes[i]++
		} else {
			r.board++
		}
	}
	return r
}

func (f frame) draw(p diagram.Pen, rows frameRows) []styled.Line {
	g := layOut(len(f.Slots), p.Width, rows.board)
	picked := f.pickedCell(p, g)
	closeUp := make([]styled.Line, rows.closeUp+rows.space)
	if f.closeUp != nil && rows.closeUp > 0 {
		copy(closeUp, f.closeUp(p, rows.closeUp))
	}
	caption := p.Plain(f.caption).WrapInto(p.Width, 0, rows.caption)
	if rows.caption == 1 {
		caption[0] = p.Plain(f.caption) // Clip will cut it, with an ellipsis.
	}
	return slices.Concat(
		[]styled.Line{f.head(p)}[:rows.title],
		f.board.draw(p, g, picked),
		[]styled.Line{f.ruler(p, g, f.walked, f.pointers)},
		closeUp,
		f.legend(p, g, picked >= 0, rows.legend),
		caption,
	)
}

// pickedCell is the cell of the key that the learner has picked, or -1 if the key is not known to have one.
func (f frame) pickedCell(p diagram.Pen, g grid) int {
	if p.Picked == nil || p.Picked.DB != f.db {
		return -1
	}
	name := p.Picked.Key
	known := slices.ContainsFunc(slices.Concat(f.Slots, f.pinned), func(s engine.Slot) bool {
		return s.Key == name && f.fate(s) != vacated
	})
	if past := f.scene.Past; !known && f.Sampled && past != nil {
		known = slices.ContainsFunc(past.Keys, func(k engine.KeyInfo) bool { return k.Name == name && k.Deadline != 0 })
	}
	if !known {
		return -1
	}
	return f.cellAt(g, f.Place(name))
}

func (f frame) head(p diagram.Pen) styled.Line {
	if f.db != 0 {
		f.title = text.PicFieldInDB.With(f.title, text.N(f.db))
	}
	title := p.Say(styled.Strong, f.title)
	dead := p.Dim(text.PicFieldDeadKeys.With(text.N(f.deadKeys)))
	if f.deadKeys > 0 {
		dead = diagram.Recolour(dead, styled.Dead)
	}
	return styled.Spread(title, diagram.FirstFit(p.Width-title.Width()-diagram.Gap,
		styled.Join(diagram.Gap, p.Dim(text.PicFieldKeys.With(text.N(f.keys))), dead),
		styled.Join(diagram.Gap, p.Dim(text.PicFieldKeysShort.With(text.N(f.keys))), dead),
		dead), diagram.Gap, p.Width)
}

// legend names the signs and gives the scale, in up to two rows.
func (f frame) legend(p diagram.Pen, g grid, picked bool, rows int) []styled.Line {
	entry := func(sign styled.Span, meaning text.Text) styled.Line {
		return styled.Join(1, styled.Line{sign}, p.Dim(meaning))
	}
	entries := []styled.Line{
		entry(styled.Span{Text: "▇▄▁", Role: styled.Good}, text.PicFieldLife),
		entry(diagram.Dead.Sign(), text.PicFieldWaiting),
		entry(diagram.Leaving.Sign(), text.PicFieldDeleted),
	}
	usual := len(entries)
	if picked && !g.named {
		entries = append(entries, entry(diagram.Picked.Sign(), text.Key(p.Picked.Key)))
	}
	if slices.ContainsFunc(f.Slots, func(s engine.Slot) bool { return f.fate(s) == vacated }) {
		entries = append(entries, entry(holeSign, text.PicFieldHole))
	}
	var scale styled.Line
	if each := float64(f.Room) / float64(g.cells); each >= 9.5 {
		scale = p.Dim(text.PicFieldScale.With(text.N(int(each + 0.5))))
	} else if f.Sampled || len(f.Slots) > g.cells {
		scale = p.Dim(text.PicFieldScale.With(text.Plain(strconv.FormatFloat(max(each, 1.1), 'g', 2, 64))))
	}
	if rows > 1 {
		return []styled.Line{legendRow(entries[:usual], nil, p.Width), legendRow(entries[usual:], scale, p.Width)}
	}
	if p.Narrow() && scale != nil { // One entry fits beside the scale, and the sign of a dead key needs it most.
		entries = entries[1:]
	}
	return []styled.Line{legendRow(entries, scale, p.Width)}[:rows]
}

// legendRow has as many of the entries as fit beside the scale.
func legendRow(entries []styled.Line, scale styled.Line, width int) styled.Line {
	for len(entries) > 1 && styled.Join(diagram.Gap, styled.Join(diagram.Gap, entries...), scale).Width() > width {
		entries = entries[:len(entries)-1]
	}
	return styled.Spread(styled.Join(diagram.Gap, entries...), scale, diagram.Gap, width)
}

// chain sets the stages of something one after another with arrows, as many as fit in so many rows.
func chain(width, rows int, stages ...styled.Line) []styled.Line {
	lines := []styled.Line{slices.Concat(styled.Spaces(1), stages[0])}
	for _, stage := range stages[1:] {
		next := slices.Concat(styled.Of(styled.Dim, " → "), stage)
		if last := len(lines) - 1; lines[last].Width()+next.Width() <= width {
			lines[last] = append(lines[last], next...)
		} else {
			lines = append(lines, next)
		}
	}
	return lines[:min(len(lines), rows)]
}
