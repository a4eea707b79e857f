package lesson

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// fenced reads a fenced block that opens on the given line.
func (r *reader) fenced(line int, kind string, lines []string) {
	isFence := func(l string) bool { return strings.HasPrefix(l, "```") }
	if slices.ContainsFunc(lines, isFence) && kind != "text" {
		r.fail(line, text.LessonOpenFence)
		return
	}
	switch kind {
	case "text", "conf":
		r.screen.Text = append(r.screen.Text, verbatim(lines)...)
	case "setup":
		r.screen.Setup = append(r.screen.Setup, r.commands(line, lines)...)
	case "run":
		r.screen.Run = r.commands(line, lines)
		r.endScreen()
	case "predict":
		r.questions++
		r.screen.Prediction = &Prediction{Line: line, Number: r.questions, Commands: r.commands(line, lines)}
		r.endScreen()
	case "task":
		r.tasks++
		r.screen.Task = &Task{Line: line, Number: r.tasks, Goals: r.goals(line, lines)}
		r.endScreen()
	case "hint", "solution", "shortcut":
		before := r.justEnded()
		if before == nil || before.Task == nil {
			r.fail(line, text.LessonNotAfterTask.With(text.Plain(kind)))
			return
		}
		switch task := before.Task; kind {
		case "hint":
			task.Hints = append(task.Hints, r.hint(line, lines))
		case "solution":
			task.Solutions = append(task.Solutions, r.commands(line, lines))
		default:
			task.Shortcuts = append(task.Shortcuts, r.commands(line, lines))
		}
		r.screen.Line = 0
	default:
		r.fail(line, text.LessonBadBlock.With(text.Key(kind)))
	}
}

// hint reads a hint, which always opens with a plain paragraph for its label to stand before.
func (r *reader) hint(fence int, lines []string) Prose {
	words := r.paragraphs(fence+1, lines, "")
	if len(words) == 0 || words[0].Bullet != "" || words[0].table != nil {
		return append(Prose{{}}, words...)
	}
	return words
}

// verbatim is a block of code, which is shown as it is written.
func verbatim(lines []string) Prose {
	var all Prose
	for _, line := range lines {
		visible := rediscli.Visible(strings.ReplaceAll(line, "\t", "    "))
		all = append(all, Paragraph{Bullet: "  ", Words: styled.Of(styled.Code, visible)})
	}
	return all
}

// commands reads a block of commands, and hangs each probe on the command before it.
func (r *reader) commands(fence int, lines []string) []Command {
	var all []Command
	before := len(r.mistakes)
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		switch c, ok := r.command(fence+1+i, line); {
		case !ok:
		case !c.IsProbe():
			all = append(all, c)
		case all == nil:
			r.fail(c.Line, text.LessonProbeFirst)
		default:
			all[len(all)-1].Probes = append(all[len(all)-1].Probes, c)
		}
	}
	if all == nil && len(r.mistakes) == before {
		r.fail(fence, text.LessonEmptyBlock)
	}
	return all
}

// command reads "COMMAND" or "COMMAND => REPLY".
func (r *reader) command(line int, source string) (Command, bool) {
	c := Command{Line: line, Text: strings.TrimSpace(source)}
	var err error
	for _, at := range word.FindAllStringIndex(source, -1) {
		if source[at[0]:at[1]] == "=>" {
			c.Text = strings.TrimSpace(source[:at[0]])
			c.Want, err = parseExpectation(source[at[1]:])
			break
		}
	}
	switch _, badQuote := rediscli.Split(c.Text); {
	case err != nil:
		r.fail(line, text.Error(err))
	case badQuote != nil:
		r.fail(line, text.LessonBadQuote)
	case c.Text == "":
		r.fail(line, text.LessonNoCommand)
	case c.IsProbe() && c.Want == nil:
		r.fail(line, text.LessonNoReply)
	default:
		return c, true
	}
	return c, false
}

// goals reads a task's block, in which each # line starts a goal and the lines under it are its tests.
func (r *reader) goals(fence int, lines []string) []Goal {
	var goals []Goal
	before := len(r.mistakes)
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if words, starts := strings.CutPrefix(line, "#"); starts {
			goals = append(goals, Goal{Unmet: r.paragraph(fence+1+i, words)})
			continue
		}
		if line == "" {
			continue
		}
		if goals == nil {
			break
		}
		if c, ok := r.command(fence+1+i, line); ok {
			goal := &goals[len(goals)-1]
			goal.Tests = append(goal.Tests, c)
		}
	}
	incomplete := func(g Goal) bool { return g.Unmet.Words == nil || !slices.ContainsFunc(g.Tests, statesReply) }
	if len(r.mistakes) == before && (goals == nil || slices.ContainsFunc(goals, incomplete)) {
		r.fail(fence, text.LessonBadGoal)
	}
	return goals
}

func statesReply(c Command) bool { return c.Want != nil }

var (
	checkbox = regexp.MustCompile(`^\[([ xX])\]\s*(.*)$`)
	codeSpan = regexp.MustCompile("`([^`]+)`")
)

// choices reads the list of checkboxes that follows a predict block.
func (r *reader) choices(p *Prediction, list *ast.List) {
	p.Choices = []Choice{}
	marks := 0
	before := len(r.mistakes)
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		line := r.lineAt(item.Pos())
		var lines, box []string
		for child := item.FirstChild(); child != nil; child = child.NextSibling() {
			if child.Kind() == ast.KindFencedCodeBlock {
				r.fail(r.lineAt(child.Pos()), text.LessonBlockInList)
			}
			lines = append(lines, r.lines(child)...)
		}
		if lines != nil {
			box = checkbox.FindStringSubmatch(strings.TrimSpace(lines[0]))
		}
		if box == nil {
			r.fail(line, text.LessonBadChoice)
			continue
		}
		choice := r.choice(line, box[2])
		choice.Why = r.why(line, item)
		if box[1] != " " {
			p.Marked = len(p.Choices)
			marks++
		} else if choice.Why == nil && len(lines) == 1 {
			r.fail(line, text.LessonNoWhy)
		}
		p.Choices = append(p.Choices, choice)
	}
	if len(r.mistakes) == before && (marks != 1 || len(p.Choices) < 2 || len(p.Choices) > maxChoices) {
		r.fail(p.Line, text.LessonChoiceCount.With(text.N(maxChoices)))
	}
}

// why reads all of a choice but its first line.
func (r *reader) why(line int, item ast.Node) Prose {
	first := item.FirstChild()
	lines := r.lines(first)
	why := r.paragraphs(line+1, lines[min(1, len(lines)):], "")
	for child := first.NextSibling(); child != nil; child = child.NextSibling() {
		why = append(why, r.prose(child, "")...)
	}
	return why
}

// choice reads the first line of a choice: its label, and its tests.
func (r *reader) choice(line int, source string) Choice {
	var tests []string
	label := codeSpan.ReplaceAllStringFunc(source, func(span string) string {
		test := strings.TrimSpace(strings.Trim(span, "`"))
		if !slices.Contains(strings.Fields(test), "=>") {
			return span
		}
		if strings.HasPrefix(test, "=>") {
			test = "@reply " + test
		}
		tests = append(tests, test)
		return ""
	})
	if first := codeSpan.FindStringSubmatch(label); tests == nil && first != nil {
		tests = []string{"@reply => " + first[1]}
	}
	choice := Choice{Line: line, Label: r.paragraph(line, label)}
	if tests == nil || choice.Label.Words == nil {
		r.fail(line, text.LessonBadChoice)
	}
	for _, test := range tests {
		if c, ok := r.command(line, test); ok {
			choice.Tests = append(choice.Tests, c)
		}
	}
	return choice
}
