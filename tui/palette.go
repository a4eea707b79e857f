package tui

import (
	"strings"

	"charm.land/lipgloss/v2"

	"keyfall/internal/text/styled"
)

// The roles that only the screen has.
const (
	border styled.Role = 100 + iota
	faded              // A picture of what is past is faded.
	badge              // The program's name is a badge, and so is the choice under the cursor.
)

// A palette gives each role its look. On a dark or unknown background, the palette takes the
// terminal's own colours, whose yellow and cyan would be too pale on a light background.
type palette map[styled.Role]lipgloss.Style

func newPalette(dark bool) palette {
	ink := func(onLight, onDark string) lipgloss.Style {
		return lipgloss.NewStyle().Foreground(lipgloss.LightDark(dark)(lipgloss.Color(onLight), lipgloss.Color(onDark)))
	}
	return palette{
		styled.Dim:     ink("239", "250"),
		styled.Strong:  lipgloss.NewStyle().Bold(true),
		styled.Code:    ink("24", "6"),
		styled.Current: ink("127", "13").Bold(true),
		styled.Good:    ink("28", "2"),
		styled.Warn:    ink("94", "11"),
		styled.Bad:     ink("124", "9"),
		styled.Dead:    ink("166", "208"),
		styled.Pool:    ink("27", "75"),
		styled.Faint:   ink("249", "241"),
		styled.Group1:  ink("30", "43"),
		styled.Group2:  ink("55", "141"),
		styled.Group3:  ink("100", "186"),
		styled.Group4:  ink("132", "218"),
		faded:          ink("244", "244"),
		border:         ink("248", "240"),
		badge:          ink("25", "6").Bold(true).Reverse(true),
	}
}

func (p palette) render(l styled.Line) string {
	var out strings.Builder
	for _, span := range l {
		if span.Role == styled.Normal {
			out.WriteString(span.Text)
		} else {
			out.WriteString(p[span.Role].Render(span.Text))
		}
	}
	return out.String()
}
