package lab

import (
	"math"
	"strconv"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/jsonbytes"
	"keyfall/internal/text/styled"
)

// Up to usualWindow columns, a chart is the same in a panel as in a shell.
const usualWindow, chartWidth = 80, 76

// An outcome is what came of an experiment. Its exported fields are its JSON.
type outcome interface {
	draw(*chart.Page)
	// table has a row of headings first. Its cells are numbers and keyfall's own names, so none
	// needs quotes and none can be a formula.
	table() [][]string
	// remarks say what became of the input.
	remarks() []text.Text
}

// A Report is the outcome of an experiment, in the form that the flags asked for.
type Report struct {
	outcome   outcome
	json, csv bool
}

// Lines lays the report out in as few rows as it needs. JSON and CSV take no notice of the width.
func (r Report) Lines(width int, lang text.Lang) []styled.Line { return r.layOut(width, 0, lang) }

// Draw is Lines with charts that grow into a height.
func (r Report) Draw(width, height int, lang text.Lang) []styled.Line {
	lines := r.Lines(width, lang)
	if spare := height - len(lines); spare > 0 {
		return r.layOut(width, spare, lang)
	}
	return lines
}

func (r Report) layOut(width, spareRows int, lang text.Lang) []styled.Line {
	switch {
	case r.json:
		return chart.Verbatim(jsonbytes.Indented(r.outcome))
	case r.csv:
		var data strings.Builder
		for _, row := range r.outcome.table() {
			data.WriteString(strings.Join(row, ",") + "\n")
		}
		return chart.Verbatim(data.String())
	}
	if width <= usualWindow {
		width = min(max(width, 1), chartWidth)
	}
	p := newPage(width, spareRows, lang)
	for _, remark := range r.outcome.remarks() {
		p.Say(styled.Dim, remark)
	}
	r.outcome.draw(p)
	return p.Lines
}

// Remarks say what became of the input, if the report is CSV. The other forms have that inside.
func (r Report) Remarks() []text.Text {
	if r.csv {
		return r.outcome.remarks()
	}
	return nil
}

// share is part of whole to six decimals, and 0 of nothing.
func share(part, whole int) float64 {
	return math.Round(1e6*float64(part)/float64(max(whole, 1))) / 1e6
}

// cell writes a number as CSV and Redis take it.
func cell[T int | int64 | float64](n T) string { return strconv.FormatFloat(float64(n), 'f', -1, 64) }

func percent(share float64) text.Plain { return chart.Percent(share, chart.Tenths) }

// points is the gap between two shares as they are printed, in percentage points.
func points(a, b float64) text.Plain {
	tenths := math.Abs(math.RoundToEven(1000*a) - math.RoundToEven(1000*b))
	return text.Plain(strconv.FormatFloat(tenths/10, 'f', 1, 64))
}
