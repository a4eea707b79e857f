package results

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Lines lays out the report on a class: a table of the learners, and the questions most often missed.
func (c *Class) Lines(width int, lang text.Lang) []styled.Line {
	blank := []styled.Line{nil}
	caveat := text.Paragraph(styled.Dim, text.Flush, text.ReportCaveat)
	return slices.Concat(
		c.learnerRows(width, lang),
		blank,
		text.LayOut(c.missedBlocks(), width, lang),
		blank,
		caveat(width, lang),
	)
}

// label adds the course to a name if the class has several courses, since the name alone would not say which.
func (c *Class) label(course, name string) text.Plain {
	if slices.ContainsFunc(c.learners, func(l learner) bool { return l.course != c.learners[0].course }) {
		name += " (" + course + ")"
	}
	return text.Plain(name)
}

func (c *Class) learnerRows(width int, lang text.Lang) []styled.Line {
	const (
		leastName  = 10
		doneWidth  = 16
		rightWidth = 20
		spare      = 4
		barGap     = 2
		barWidth   = 16
	)
	nameWidth := styled.Width(text.ReportLearner.In(lang))
	for _, l := range c.learners {
		nameWidth = max(nameWidth, styled.Width(c.label(l.course, l.name).In(lang)))
	}
	nameWidth = min(nameWidth, max(width-doneWidth-rightWidth-spare, leastName))
	row := func(role styled.Role, name text.Text, done, right string) styled.Line {
		return slices.Concat(
			styled.Of(role, name.In(lang)).Fit(nameWidth),
			styled.Of(role, done).AlignRight(doneWidth),
			styled.Of(role, right).AlignRight(rightWidth),
		)
	}
	rows := []styled.Line{row(styled.Strong, text.ReportLearner, text.ReportDone.In(lang), text.ReportRight.In(lang))}
	for _, l := range c.learners {
		done := fmt.Sprint(l.done, "/", l.lessons)
		right := fmt.Sprint(l.right, "/", l.answered)
		line := row(styled.Normal, c.label(l.course, l.name), done, right)
		if l.answered > 0 && line.Width()+barGap+barWidth <= width {
			filled := barWidth * l.right / l.answered
			bar := styled.Of(styled.Good, strings.Repeat("█", filled)).Add(styled.Dim, strings.Repeat("╌", barWidth-filled))
			line = styled.Join(barGap, line, bar)
		}
		rows = append(rows, line)
	}
	return rows
}

func (c *Class) missedBlocks() []text.Block {
	const mostShown = 10
	missed := c.missed()
	if len(missed) == 0 {
		return []text.Block{text.Paragraph(styled.Strong, text.Flush, text.ReportNoneMissed)}
	}
	blocks := []text.Block{text.Paragraph(styled.Strong, text.Flush, text.ReportMissed)}
	for _, q := range missed[:min(len(missed), mostShown)] {
		tally := text.ReportQuestion.With(c.label(q.course, q.lesson), text.N(q.number), text.N(q.missed), text.N(q.answered))
		blocks = append(blocks, text.Paragraph(styled.Normal, text.Flush, tally))
		blocks = append(blocks, q.wording.blocks()...)
	}
	return blocks
}

// blocks is the question with its step, its commands, and the right answer.
func (a Answer) blocks() []text.Block {
	indented := func(words text.Text) text.Block { return text.Paragraph(styled.Dim, text.Indent, words) }
	if !a.hasCommands() {
		return []text.Block{indented(text.Plain(a.Text))}
	}
	blocks := []text.Block{indented(text.ReportStep.With(text.N(a.Step), text.Plain(a.Heading), text.Plain(a.Text)))}
	if len(a.After) > 0 {
		blocks = append(blocks, indented(text.ReportAfter.With(text.Plain(strings.Join(a.After, "; ")))))
	}
	for _, command := range a.Commands {
		blocks = append(blocks, text.Paragraph(styled.Code, text.Indent+text.Indent, text.Plain(command)))
	}
	return append(blocks, indented(text.ReportAnswer.With(text.Plain(a.RightChoice))), indented(text.Plain(a.Explanation)))
}

// inOneCell is the question with its commands and the right answer, on one line.
func (a Answer) inOneCell() string {
	if !a.hasCommands() {
		return a.Text
	}
	commands := strings.Join(slices.Concat(a.After, a.Commands), "; ")
	return fmt.Sprintf("%s [%s => %s]", a.Text, commands, a.RightChoice)
}

var csvColumns = strings.Fields("section course name lessons_done lessons answered right missed question text")

// Table is the class as rows for CSV: its learners, and then every question that was missed.
func (c *Class) Table() [][]string {
	rows := [][]string{csvColumns}
	for _, l := range c.learners {
		rows = append(rows, csvRow(map[string]string{
			"section":      "learner",
			"course":       rediscli.Cell(l.course),
			"name":         rediscli.Cell(l.name),
			"lessons_done": strconv.Itoa(l.done),
			"lessons":      strconv.Itoa(l.lessons),
			"answered":     strconv.Itoa(l.answered),
			"right":        strconv.Itoa(l.right),
			"missed":       strconv.Itoa(l.answered - l.right),
		}))
	}
	for _, q := range c.missed() {
		rows = append(rows, csvRow(map[string]string{
			"section":  "question",
			"course":   rediscli.Cell(q.course),
			"name":     rediscli.Cell(q.lesson),
			"answered": strconv.Itoa(q.answered),
			"right":    strconv.Itoa(q.answered - q.missed),
			"missed":   strconv.Itoa(q.missed),
			"question": strconv.Itoa(q.number),
			"text":     rediscli.Cell(q.wording.inOneCell()),
		}))
	}
	return rows
}

// csvRow puts cells in the order of the columns, and leaves the other columns empty.
func csvRow(cells map[string]string) []string {
	var row []string
	for _, column := range csvColumns {
		row = append(row, cells[column])
	}
	return row
}
