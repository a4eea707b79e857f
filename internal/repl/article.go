package repl

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/colon"
	"keyfall/internal/explain"
	"keyfall/internal/monitor"
	"keyfall/internal/paste"
	"keyfall/internal/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// A source is where lines come from: the prompt, or a file.
type source struct {
	article    paste.Article
	byHand     bool // of the present line
	toldOfCode bool
	begun      bool // a line has come from it
	log        logClock
}

// read takes a line as it was typed or pasted, and has run run the command in it, if there is one.
func (s *Session) read(meter sim.Meter, line string, out func(Result), run func(sim.Meter, string, func(Result))) {
	if len(line) > MaxLineBytes {
		out(LineTooLong())
		return
	}
	from := s.source
	differs := func(d *paste.Difference) {
		if d != nil && !s.options.Quiet {
			out(Result{Background: true, Notes: []explain.Note{explain.ArticleDiffers(d.Command, d.Theirs, d.Ours)}})
		}
	}
	prompt, line := rediscli.CutPrompt(rediscli.Trim(line))
	_, _, isColon := colon.Cut(line)
	first := !from.begun
	from.begun = from.begun || line != ""
	switch {
	case first && !from.byHand && prompt.Text == "" && monitor.IsOK(line):
		return // a log opens with the reply to MONITOR itself
	case prompt.Text != "":
		differs(from.article.End())
		from.article.Begin()
		if line, _ = paste.CutComment(line); line == "" || strings.HasPrefix(line, "//") {
			return
		}
	case line == "", monitor.Begins(line), from.byHand && !paste.LooksLikeReply(line):
		differs(from.article.End())
	case !from.article.Open() || line[0] == '#':
	case isColon || paste.IsCommand(line):
		differs(from.article.EndReply())
	default:
		differs(from.article.Add(line))
		return
	}
	if line == "" && !from.byHand {
		return
	}
	position := s.history.Position()
	if prompt.DB != "" && !s.selectFor(meter, prompt.DB, line, out) {
		return
	}
	selected := s.history.Position() > position
	run(meter, line, out)
	if selected {
		s.history.Join(position, text.Abridged(line))
	}
}

// selectFor moves to the database that a prompt shows, and says whether the line may run.
func (s *Session) selectFor(meter sim.Meter, db, line string, out func(Result)) bool {
	number, err := strconv.Atoi(db)
	if err != nil || number >= engine.Databases {
		out(Result{Input: line, Problem: text.NoSuchDatabase.With(text.Key(db), text.N(engine.Databases-1))})
		return false
	}
	// Inside a transaction SELECT would only be queued.
	if client := s.world.Client(""); number != client.DB() && !client.InTransaction() {
		s.mark(line)
		s.step(sim.Select("", number), meter, nil)
	}
	return true
}

// noteSlips points out what a Redis command's line was probably meant to be.
func (t *turn) noteSlips() {
	const longest = 8 << 10
	if len(t.line) > longest {
		return
	}
	first, rest, _ := strings.Cut(t.line, " ")
	_, isColon := colon.Find(strings.ToLower(first))
	_, modelled := engine.FindCommand([]string{first})
	code, isCode := explain.SourceCode(t.line)
	command, comment := paste.CutComment(t.line)
	failed := t.Errors > 0 || t.Problem != nil
	switch {
	case failed && t.options.Browser && (first == "keyfall" || first == "redis-cli" || strings.HasPrefix(first, "--listen")):
		t.Notes, t.Remarks = nil, []text.Text{text.BrowserNoShell}
	case failed && isCode && !paste.IsCommand(t.line):
		if t.Notes = nil; !t.source.toldOfCode || t.source.byHand {
			t.Notes = []explain.Note{code}
		}
		t.source.toldOfCode = !t.source.byHand
	case failed && isColon && (!modelled || rest != ""):
		t.Notes = slices.DeleteFunc(t.Notes, func(n explain.Note) bool { return n.ID == "did-you-mean" || rest != "" })
		t.Notes = append(t.Notes, explain.MissingColon(t.line))
	case comment != "":
		t.Notes = append(t.Notes, explain.CommentAsArguments(command, comment))
	}
}
