package expiry

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A pointer is a cursor, or a command that reaches for a key, on the ruler under the board.
type pointer struct {
	place  float64
	label  text.Text
	atWork bool // the step is about this pointer
	atKey  bool // the pointer is at the key in its place, and not between two keys
}

// ruler draws the way that the cursor has walked, and the pointers. The first pointer has the best claim to room.
func (f board) ruler(p diagram.Pen, g grid, walked stretch, pointers []pointer) styled.Line {
	track := make([]styled.Span, max(p.Width, 1))
	end := min(g.right(g.cells-1), len(track)-1)
	for x := range track {
		track[x] = styled.Span{Text: " ", Role: styled.Faint}
		if x <= end {
			track[x].Text = "╌"
		}
	}
	if walked.from < walked.to {
		for x := g.left(f.cellAt(g, walked.from)); x < min(f.cursorColumn(g, walked.to), end); x++ {
			track[x] = styled.Span{Text: "━", Role: styled.Current}
		}
	}

	taken, columns := make([]bool, len(track)), make([]int, len(pointers))
	for i, at := range pointers {
		x := f.cursorColumn(g, at.place)
		if at.atKey {
			x = g.left(f.cellAt(g, at.place))
		}
		columns[i] = min(x, end)
		if !taken[columns[i]] {
			track[columns[i]] = at.sign()
			taken[columns[i]] = true
		}
	}
	for i, at := range pointers {
		label := styled.Span{Text: " " + at.label.In(p.Lang) + " ", Role: at.sign().Role}
		width := styled.Width(label.Text)
		for _, x := range []int{columns[i] + 1, columns[i] - width} {
			if x < 0 || x+width > len(track) || slices.Contains(taken[x:x+width], true) {
				continue
			}
			for covered := x; covered < x+width; covered++ {
				track[covered] = styled.Span{Role: label.Role}
				taken[covered] = true
			}
			track[x] = label
			break
		}
	}
	return diagram.Extend(nil, track...)
}

func (at pointer) sign() styled.Span {
	if at.atWork {
		return diagram.Looked.Sign()
	}
	return styled.Span{Text: "△", Role: styled.Dim}
}
