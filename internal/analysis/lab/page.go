package lab

import (
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
)

// proseWidth is the longest row of words that is easy to read.
const proseWidth = 100

func newPage(width, spareRows int, lang text.Lang) *chart.Page {
	return &chart.Page{Width: width, ProseWidth: proseWidth, SpareRows: spareRows, Lang: lang}
}

// isNarrow says that a row has no room for all its columns.
func isNarrow(p *chart.Page) bool { return p.Width < 60 }

// plotHeight is the least height and the page's spare rows, as long as the plot stays wider than it is high.
func plotHeight(p *chart.Page, least int) int { return max(min(least+p.SpareRows, p.Width/3), least) }
