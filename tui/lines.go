package tui

import (
	"math"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func say(role styled.Role, words text.Text, lang text.Lang) styled.Line {
	return styled.Of(role, words.In(lang))
}

func paragraph(role styled.Role, words text.Text) text.Block {
	return func(width int, lang text.Lang) []styled.Line { return say(role, words, lang).Wrap(width, 0) }
}

func blank(int, text.Lang) []styled.Line { return []styled.Line{nil} }

// flow fills rows with items, and breaks only an item that is wider than a row.
func flow(items []styled.Line, width int) []styled.Line {
	var rows []styled.Line
	for _, item := range items {
		if last := len(rows) - 1; last >= 0 && rows[last].Width()+2+item.Width() <= width {
			rows[last] = styled.Join(2, rows[last], item)
		} else {
			rows = append(rows, item.Wrap(width, 0)...)
		}
	}
	return rows
}

// columns lines up what follows each label.
func columns(pairs [][2]styled.Line, width int) []styled.Line {
	at := 0
	for _, pair := range pairs {
		at = max(at, pair[0].Width()+2)
	}
	var rows []styled.Line
	for _, pair := range pairs {
		rows = append(rows, slices.Concat(pair[0].Fit(at), pair[1]).Wrap(width, at)...)
	}
	return rows
}

// gauge is a bar that is empty only at 0 and full only at 1.
func gauge(role styled.Role, share float64, width int) styled.Line {
	filled := width
	if share < 1 {
		filled = min(int(math.Ceil(max(share, 0)*float64(width))), width-1)
	}
	return styled.Of(role, strings.Repeat("█", filled)).Add(styled.Faint, strings.Repeat("░", width-filled))
}

func clamp(n, least, most int) int { return max(min(n, most), least) }
