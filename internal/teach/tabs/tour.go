package tabs

import (
	"strings"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A poster is a small sketch of a tab's picture, with the question that the tab answers and the
// demo that shows it. Each letter of inks colours the character of art that is in the same place.
type poster struct {
	question  text.Message
	demo      string
	art, inks [posterRows]string
}

const posterRows, posterWidth = 4, 24

var expiryPoster = &poster{
	question: text.PicAskExpiry,
	demo:     "expiry",
	art: [...]string{
		"▆ ▃ ▇ ▂ ▅ ▇ ▄ ▆ ▁ ▅ ▃",
		"▂ ▇ ▄ ▆ x ▃ ▅ o ▇ ▂ o",
		"      ▲ ▲ ▲",
		"▅ o ▆ ▁ ▇ o ▃ ▆ ▄ o ▇",
	},
	inks: [...]string{
		"g g g g g g g g g g g",
		"g g g m r m g o g g o",
		"      m m m",
		"g o g g g o g g g o g",
	},
}

var evictionPoster = &poster{
	question: text.PicAskEviction,
	demo:     "eviction",
	art: [...]string{
		"█▇▆▅▃▂▁",
		"████████▇▆▅▃▂▁",
		"███████████████▇▆▅▃▂▁",
		"?  x   ▲  ▲   ▲   ▲",
	},
	inks: [...]string{
		"gggrggg",
		"gggrgggmggmggg",
		"gggrgggmggmgggmgggmgg",
		"s  r   m  m   m   m",
	},
}

var sortPoster = &poster{
	question: text.PicAskSort,
	demo:     "sort",
	art: [...]string{
		"c → s:c → -2   1",
		"a → s:a →  3   2",
		"b → s:b →  5   3",
		"    ▲",
	},
	inks: [...]string{
		"s d nnn d gg   d",
		"s d nnn d  g   d",
		"s d mmm d  g   d",
		"    m",
	},
}

var posterInks = map[byte]styled.Role{
	'g': styled.Good, 'm': styled.Current, 'r': styled.Bad, 'o': styled.Dead, 's': styled.Strong, 'd': styled.Dim,
	'n': styled.Normal, ' ': styled.Normal,
}

func (p poster) draw(width, height int, lang text.Lang) []styled.Line {
	rows := styled.Of(styled.Strong, p.question.In(lang)).Wrap(width, 0)
	var space []styled.Line
	if height >= posterRows+4 && width >= posterWidth {
		space = []styled.Line{nil}
	}
	if height >= posterRows+2 && width >= posterWidth {
		rows = append(rows, space...)
		rows = append(rows, p.sketch()...)
		rows = append(rows, space...)
	}
	return append(rows, p.command())
}

func (p poster) command() styled.Line { return styled.Of(styled.Code, ":demo "+p.demo) }

func (p poster) sketch() (rows []styled.Line) {
	for y, art := range p.art {
		var row styled.Line
		for x, char := range strings.Split(art, "") {
			row = row.Add(posterInks[p.inks[y][x]], char)
		}
		rows = append(rows, row)
	}
	return rows
}

// Tour fills the panel before any mechanism has acted, with the poster of each tab that has one.
func Tour(width, height int, lang text.Lang) []styled.Line {
	var posters []*poster
	for _, tab := range All {
		if tab.poster != nil {
			posters = append(posters, tab.poster)
		}
	}
	arrange := inColumns
	if (diagram.Box{Width: width}).Narrow() {
		arrange = stacked
	}
	lines := arrange(posters, width, height, lang)
	above := make([]styled.Line, max(height-len(lines), 0)/2)
	return diagram.Clip(append(above, lines...), width, height)
}

// stacked sets the posters one under another. A low box has only their questions and demos.
func stacked(posters []*poster, width, height int, lang text.Lang) (lines []styled.Line) {
	each := (height + 1) / len(posters) // A poster's rows, with the blank row after it.
	const wordsAt = posterWidth + 1
	for i, p := range posters {
		if i > 0 && each > 1 {
			lines = append(lines, nil)
		}
		question := styled.Of(styled.Strong, p.question.In(lang))
		if each > posterRows {
			words := append(question.Wrap(width-wordsAt, 0), p.command())
			lines = append(lines, chart.SideBySide(p.sketch(), words, wordsAt)...)
		} else {
			lines = append(lines, append(question.Fit(wordsAt), p.command()...))
		}
	}
	return lines
}

// inColumns sets the posters side by side.
func inColumns(posters []*poster, width, height int, lang text.Lang) []styled.Line {
	column := min(width/len(posters), posterWidth*3/2)
	left := max(width-column*(len(posters)-1)-posterWidth, 0) / 2
	var lines []styled.Line
	for i, p := range posters {
		for y, row := range p.draw(max(column-1, 1), height, lang) {
			if y == len(lines) {
				lines = append(lines, nil)
			}
			lines[y] = append(lines[y].Fit(left+i*column), row...)
		}
	}
	return lines
}
