package lab

import (
	"math"
	"strconv"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/jsonbytes"
	"keyfall/internal/text/styled"
)

// Up to usualWindow columns, a chart is the same in a panel as in a shell.
const usualWindow, chartWidth = 80, 76

// findings are what came of an experiment. Their exported fields are its JSON.
type outcome interface {
	chart(*page)
	// table has a row of headings first. Its cells are numbers and keyfall's own names, so none
	// needs quotes and none can be a formula.
	table() [][]string
	// remarks say what became of the input.
	remarks() []text.Text
}

// Report is the findings in the form that the flags asked for.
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

func (r Report) layOut(width, spare int, lang text.Lang) []styled.Line {
	if width <= usualWindow {
		width = min(max(width, 1), chartWidth)
	}
	p := &page{width: width, spare: spare, lang: lang}
	switch {
	case r.json:
		for row := range strings.SplitSeq(strings.TrimSpace(jsonbytes.Indented(r.outcome)), "\n") {
			p.lines = append(p.lines, styled.Of(styled.Normal, row))
		}
	case r.csv:
		for _, row := range r.outcome.table() {
			p.lines = append(p.lines, styled.Of(styled.Normal, strings.Join(row, ",")))
		}
	default:
		for _, remark := range r.outcome.remarks() {
			p.say(styled.Dim, remark)
		}
		r.outcome.chart(p)
	}
	return p.lines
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

func cell[T int | int64 | float64](n T) string { return strconv.FormatFloat(float64(n), 'f', -1, 64) }

func tenths(f float64) text.Plain { return text.Plain(strconv.FormatFloat(f, 'f', 1, 64)) }

func percent(share float64) text.Plain { return tenths(100*share) + "%" }

// points is the gap between two shares as they are printed.
func points(a, b float64) text.Plain {
	return tenths(math.Abs(math.RoundToEven(1000*a)-math.RoundToEven(1000*b)) / 10)
}
