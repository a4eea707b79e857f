package repl

import (
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"

	"keyfall/engine"
	"keyfall/internal/analysis/findings"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Result is what came of a line. Front ends show its parts in the order of the fields.
type Result struct {
	Input      string    // The line, unescaped.
	Background bool      // There was no line: time, a flood of commands or an activity did this.
	Client     text.Text // The real client that sent the line, or nil if the learner typed it.
	ClientName string    // Who ran a Redis command: "you", a name from :as or a log, or "client-1".
	Loaded     bool      // The line came from a file or a lesson, not from the prompt.
	IsEvidence bool      // The Result is of text from a real server, whose lines are neither echoed nor remembered.
	LeadsUp    bool      // The line only lets time pass before a step, so its remark is enough where room is short.

	Problem text.Text // Why the line could not be run.
	Pointer *int      // The byte of Input that is at fault.

	Replies []engine.Reply // There are several replies if a number came before the command.
	Errors  int            // The number of error replies, with those inside :repeat.
	Cost    engine.Cost    // What the line would cost Redis, by keyfall's model.
	Answer  []text.Block   // The answer to a colon command that asks something.
	Chart   Chart          // The Answer again if it is a chart, which needs the full width and can grow.

	Pushes sim.Pushes // Messages and late replies for the clients at the prompt.
	Start  int64      // The start of the clock, which the times of the pushes count from.

	Remarks  []text.Text
	Notes    []explain.Note
	Stepped  bool              // A command ran or time was skipped, so earlier pictures are past.
	Stopped  bool              // Ctrl-C stopped the line before it was done.
	Diagrams []diagram.Diagram // The picture that is most worth watching comes last.

	// A front end with panels shows the next fields there. Any other front end calls WithoutPanels,
	// which moves them into the fields above.
	Caption     *Caption          // The caption of the lines that come next.
	Captioned   bool              // A caption and a picture say what the line did, so the remarks can be left out.
	Asked       diagram.Diagram   // The picture that the line asked to see.
	Changed     []diagram.Diagram // The live pictures that the line has changed.
	Keys        *KeyList          // What :keys asked for.
	Link        string            // The address that :share made, or its line of HTML.
	NeedsPanels text.Text         // Says, in place of the remarks, that the line has no effect without panels.

	Events    []engine.Event // The first events of each kind.
	Omitted   int            // The number of events beyond those.
	Why       *explain.Why
	Diagnosis *findings.Report
	Traffic   *traffic.Figures // The figures of :traffic, since the traffic started.
	Action    Action
	Lang      text.Lang // The language once the line had run, for a front end that prints at once.
}

// Action is something that only the front end can do.
type Action int

// The actions.
const (
	NoAction Action = iota
	Quit
	Clear
	Rewind     // The keyspace is another now, so what the panels showed of the old one is void.
	PickLesson // Answer lists the lessons. A front end that can offer a choice does that instead.
)

// showWide makes some blocks the answer, with all the width that there is.
func (r *Result) showWide(blocks ...text.Block) {
	whole := func(width int, lang text.Lang) []styled.Line { return text.LayOut(blocks, width, lang) }
	r.Answer = []text.Block{whole}
	r.Chart = func(width, _ int, lang text.Lang) []styled.Line { return whole(width, lang) }
}

// LineTooLong is the Result of a line past MaxLineBytes, for a reader that has not kept it.
func LineTooLong() Result {
	return Result{Problem: text.LineTooLong.With(text.Bytes(MaxLineBytes))}
}

// ReplyLines yields the replies as redis-cli prints them. With gloss, a string that is all
// escapes to the eye, such as Chinese, is given readably beside it.
func (r Result) ReplyLines(gloss bool) iter.Seq[styled.Line] {
	return func(yield func(styled.Line) bool) {
		for _, reply := range r.Replies {
			role := styled.Normal
			if reply.Type == engine.ErrorReply {
				role = styled.Bad
			}
			for row, quoted := range rediscli.Lines(reply) {
				line := styled.Of(role, row)
				if gloss && utf8.ValidString(quoted) && utf8.RuneCountInString(quoted) < len(quoted) {
					line = line.Add(styled.Dim, "  "+text.Key(quoted).In(text.English))
				}
				if !yield(line) {
					return
				}
			}
		}
	}
}

// Complaint is the Problem, with a caret under its place in the line if it has one.
func (r Result) Complaint() []text.Block {
	if r.Problem == nil {
		return nil
	}
	blocks := []text.Block{text.Paragraph(styled.Bad, text.Flush, r.Problem)}
	if r.Pointer != nil {
		blocks = append(blocks, caret(r.Input[:*r.Pointer], r.Input[*r.Pointer:]))
	}
	return blocks
}

func caret(before, after string) text.Block {
	return func(width int, _ text.Lang) []styled.Line {
		from := len(before)
		for range max(width/3, 1) {
			_, size := utf8.DecodeLastRuneInString(before[:from])
			from -= size
		}
		head := rediscli.Visible(before[from:])
		if from > 0 {
			head = "…" + head
		}
		line := styled.Of(styled.Dim, "  "+head)
		mark := styled.Of(styled.Bad, strings.Repeat(" ", line.Width())+"^")
		return []styled.Line{line.Add(styled.Dim, text.Plain(after).In(text.English)).Cut(width), mark.Cut(width)}
	}
}

// maxShownPushes keeps a flood of messages from burying the rest.
const maxShownPushes = 20

// Arrivals is the Pushes, each with its time and its client.
func (r Result) Arrivals() (blocks []text.Block) {
	shown := r.Pushes.First[:min(len(r.Pushes.First), maxShownPushes)]
	for _, p := range shown {
		reply := rediscli.OneLine(p.Reply)
		if command := cmp.Or(p.Ends, p.Answers); command != "" {
			reply = command + ": " + reply
		}
		blocks = append(blocks, func(width int, lang text.Lang) []styled.Line {
			line := styled.Of(styled.Dim, text.Clock(p.At-r.Start).In(lang)+" ").Add(styled.Strong, p.Client)
			return line.Add(styled.Dim, " ← ").Add(styled.Normal, reply).Wrap(width, 2)
		})
	}
	if more := len(r.Pushes.First) - len(shown) + r.Pushes.More; more > 0 {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Indent, text.MorePushes.With(text.N(more))))
	}
	return blocks
}

// Explanation is the remarks and notes.
func (r Result) Explanation() []text.Block {
	var blocks []text.Block
	if r.Stopped {
		blocks = append(blocks, text.Paragraph(styled.Warn, text.Indent, text.Stopped))
	}
	for _, remark := range r.Remarks {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Indent, remark))
	}
	for _, note := range r.Notes {
		blocks = append(blocks, text.Paragraph(styled.Warn, text.Plain("! "), note.WithPointer()))
	}
	return blocks
}
