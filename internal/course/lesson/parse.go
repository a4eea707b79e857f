package lesson

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"go.yaml.in/yaml/v3"

	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/escape"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
)

// blockParser leaves out underlined headings, so that --- always ends a screen.
var blockParser = parser.NewParser(parser.WithBlockParsers(
	util.Prioritized(parser.NewThematicBreakParser(), 1),
	util.Prioritized(parser.NewListParser(), 2),
	util.Prioritized(parser.NewListItemParser(), 3),
	util.Prioritized(parser.NewATXHeadingParser(), 4),
	util.Prioritized(parser.NewFencedCodeBlockParser(), 5),
	util.Prioritized(parser.NewHTMLBlockParser(), 6),
	util.Prioritized(parser.NewCodeBlockParser(), 7),
	util.Prioritized(parser.NewParagraphParser(), 8),
))

// A reader builds a Lesson from the blocks of a file.
type reader struct {
	Lesson
	source   []byte
	starts   []int        // Each line of the source starts at one of these offsets.
	breaks   map[int]bool // These lines end in two spaces, which is a line break.
	mistakes []Mistake

	screen           Screen // This screen is being built.
	tasks, questions int    // The reader has met so many of each.
}

// Parse reads a lesson. It returns either the lesson or its mistakes.
func Parse(file io.Reader) (*Lesson, []Mistake) {
	r := &reader{breaks: map[int]bool{}, screen: Screen{Panel: tabs.Keys}}
	lines := r.readLines(file)
	if r.mistakes == nil {
		r.frontMatter(lines)
	}
	if r.mistakes != nil {
		return nil, r.mistakes
	}
	for _, line := range lines {
		r.starts = append(r.starts, len(r.source))
		r.source = append(r.source, line+"\n"...)
	}
	document := blockParser.Parse(mdtext.NewReader(r.source))
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		r.block(node)
	}
	r.endStep()
	if len(r.Steps) == 0 {
		r.fail(0, text.LessonNoSteps)
	}
	if r.mistakes != nil {
		slices.SortStableFunc(r.mistakes, func(a, b Mistake) int { return a.Line - b.Line })
		// Colour codes from a pasted terminal are hard to see, and hide the marks of the format.
		if at := bytes.Index(r.source, []byte("\x1b[")); at >= 0 {
			return nil, append([]Mistake{{Line: r.lineAt(at), What: text.LessonColourCodes}}, r.mistakes...)
		}
		return nil, r.mistakes
	}
	return &r.Lesson, nil
}

func (r *reader) fail(line int, what text.Text) {
	r.mistakes = append(r.mistakes, Mistake{Line: line, What: what})
}

// warn notes a fault that the lesson opens in spite of.
func (r *reader) warn(line int, what text.Text) {
	r.Warnings = append(r.Warnings, Mistake{Line: line, What: what, Warning: true})
}

func (r *reader) readLines(file io.Reader) []string {
	raw, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		r.fail(0, text.Error(err))
		return nil
	}
	if len(raw) > maxFileBytes {
		r.fail(0, text.LessonTooLarge.With(text.Bytes(maxFileBytes)))
		return nil
	}
	var lines []string
	for line, err := range textfile.Lines(bytes.NewReader(raw), maxLineBytes) {
		switch {
		case err != nil || !utf8.ValidString(line.Text) || strings.Contains(line.Text, "\x00"):
			r.fail(line.Number, text.LessonNotUTF8)
			return nil
		case line.TooLong:
			r.fail(line.Number, text.LineTooLong.With(text.Bytes(maxLineBytes)))
			return nil
		}
		r.breaks[line.Number] = strings.HasSuffix(line.Text, "  ")
		lines = append(lines, strings.TrimRight(line.Text, " \t"))
	}
	return lines
}

// frontMatter reads the lines between the first two ---, and blanks them.
func (r *reader) frontMatter(lines []string) {
	first := slices.IndexFunc(lines, func(line string) bool { return line != "" })
	length := slices.Index(lines[first+1:], "---")
	if first < 0 || lines[first] != "---" || length < 0 {
		r.fail(max(first, 0)+1, text.LessonNoFrontMatter)
		return
	}
	end := first + 1 + length
	lines[first] = ""
	for i, line := range lines[:end] {
		if name, value, ok := strings.Cut(line, ":"); ok && !strings.Contains(name, " ") {
			lines[i] = strings.ToLower(name) + ":" + value
		}
	}
	var head struct {
		Format  int       `yaml:"format"`
		Title   string    `yaml:"title"`
		Minutes yaml.Node `yaml:"minutes"`
	}
	err := yaml.Unmarshal([]byte(strings.Join(lines[:end], "\n")), &head)
	r.Title = escape.Prose(head.Title)
	switch {
	case head.Format > Format:
		r.fail(first+1, text.LessonNewerFormat.With(text.N(head.Format), text.N(Format)))
	case err != nil:
		onOneLine := strings.Join(strings.Fields(err.Error()), " ")
		r.fail(first+1, text.LessonBadFrontMatter.With(text.Plain(onOneLine)))
	case head.Format < 1 || head.Title == "":
		r.fail(first+1, text.LessonNoFrontMatter)
	}
	r.readMinutes(head.Minutes)
	clear(lines[:end+1])
}

// readMinutes only warns of a wrong value, since a file with any value there opened in earlier releases.
func (r *reader) readMinutes(value yaml.Node) {
	if value.IsZero() {
		return
	}
	minutes, err := strconv.Atoi(value.Value)
	if err != nil || minutes < 1 || minutes > maxMinutes {
		r.warn(value.Line, text.LessonBadMinutes.With(text.N(maxMinutes)))
		return
	}
	r.Minutes = minutes
}

// lineAt is the number of the line that holds a byte of the source.
func (r *reader) lineAt(offset int) int {
	line, _ := slices.BinarySearch(r.starts, offset+1)
	return line
}

// lines is the source of a block, without the ends of its lines.
func (r *reader) lines(node ast.Node) []string {
	var lines []string
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		lines = append(lines, strings.TrimSuffix(string(segment.Value(r.source)), "\n"))
	}
	return lines
}

// block takes in one top-level block of the Markdown.
func (r *reader) block(node ast.Node) {
	line := r.lineAt(node.Pos())
	switch n := node.(type) {
	case *ast.HTMLBlock:
		r.comment(line, n)
		return
	case *ast.Heading:
		if n.Level == 2 {
			r.startStep(line, r.paragraph(line, r.lines(n)...).Words.String())
		} else if n.Level > 2 || len(r.Steps) > 0 { // A title on top is for those who read the file.
			r.fail(line, text.LessonBadHeading)
		}
		return
	}
	if len(r.Steps) == 0 {
		r.fail(line, text.LessonNoSteps)
		r.startStep(line, "")
	}
	r.screen.Line = cmp.Or(r.screen.Line, line)
	switch n := node.(type) {
	case *ast.ThematicBreak:
		if r.screen.Text != nil {
			r.endScreen()
		}
	case *ast.FencedCodeBlock:
		r.fenced(line, strings.ToLower(string(n.Language(r.source))), r.lines(n))
	case *ast.List:
		if before := r.justEnded(); before != nil && before.Prediction != nil && before.Prediction.Choices == nil {
			r.choices(before.Prediction, n)
			r.screen.Line = 0
			return
		}
		r.refuseBlocks(n)
		r.screen.Text = append(r.screen.Text, r.prose(n, "")...)
	default:
		r.screen.Text = append(r.screen.Text, r.prose(n, "")...)
	}
}

var (
	panelComment = regexp.MustCompile(`(?i)^<!--\s*panel\s*:\s*(.*?)\s*-->$`)
	panels       = tabs.Panels()
)

// comment reads an HTML comment, which may name a panel.
func (r *reader) comment(line int, block *ast.HTMLBlock) {
	if block.HTMLBlockType != ast.HTMLBlockType2 {
		r.fail(line, text.LessonHTML)
		return
	}
	whole := unwrap(r.lines(block))
	if block.HasClosure() {
		whole += string(block.ClosureLine.Value(r.source))
	}
	if _, after, closed := strings.Cut(whole, "-->"); !closed || strings.TrimSpace(after) != "" {
		r.warn(line, text.LessonHiddenByComment)
	}
	if found := panelComment.FindStringSubmatch(unwrap(r.lines(block))); found != nil {
		r.screen.Panel = strings.ToLower(found[1])
		if !slices.Contains(panels, r.screen.Panel) {
			r.fail(line, text.LessonBadPanel.With(text.Key(found[1]), text.Plain(strings.Join(panels, ", "))))
		}
	}
}

func (r *reader) startStep(line int, heading string) {
	r.endStep()
	if len(r.Steps) == maxSteps {
		r.fail(line, text.LessonTooManySteps.With(text.N(maxSteps)))
	}
	r.Steps = append(r.Steps, Step{Heading: heading})
	r.screen.Line = line
}

// justEnded is the step's previous screen, if no text has come since.
func (r *reader) justEnded() *Screen {
	screens := r.Steps[len(r.Steps)-1].Screens
	if len(screens) == 0 || r.screen.Text != nil {
		return nil
	}
	return &screens[len(screens)-1]
}

func (r *reader) endScreen() {
	step := &r.Steps[len(r.Steps)-1]
	if before := r.justEnded(); before != nil {
		r.screen.Line = cmp.Or(r.screen.Line, before.Line)
		if before.Prediction == nil && before.Task == nil {
			r.screen.Text = before.Text // The screen has nothing new to say, so the old text stays in sight.
		}
	} else if r.screen.Text == nil {
		r.fail(r.screen.Line, text.LessonNoText)
	}
	step.Screens = append(step.Screens, r.screen)
	r.screen = Screen{Panel: r.screen.Panel}
}

// endStep sees to it that the step ends with a screen that waits, and that its questions and tasks are whole.
func (r *reader) endStep() {
	if len(r.Steps) == 0 {
		return
	}
	if before := r.justEnded(); before == nil || !before.Waits() || r.screen.Setup != nil {
		r.endScreen()
	}
	for _, s := range r.Steps[len(r.Steps)-1].Screens {
		if s.Prediction != nil && s.Prediction.Choices == nil {
			r.fail(s.Prediction.Line, text.LessonChoiceCount.With(text.N(maxChoices)))
		}
		if s.Task != nil && (s.Task.Hints == nil || s.Task.Solutions == nil) {
			r.fail(s.Task.Line, text.LessonTaskParts)
		}
	}
}
