package repl

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/analysis/findings"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/evidence"
	"keyfall/internal/redis/kind"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/repl/paste"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// What a user brings from a real server is kept while its lines go by, and diagnosed at its end.

// keptText is the lines of an article, or of a text that is all evidence.
type keptText struct {
	text     []byte
	tooLong  bool // The lines past evidence.MaxBytes are not kept.
	differed bool // A reply of the article was not keyfall's.
	refused  bool // keyfall has answered the latest command with an error.
}

// add leaves out an error that keyfall has just given too, since that one has had its note.
func (k *keptText) add(raw string, line paste.Line) {
	if line.Role == paste.Reply && k.refused {
		raw = ""
	}
	k.tooLong = k.tooLong || len(k.text)+len(raw) >= evidence.MaxBytes
	if !k.tooLong {
		k.text = append(append(k.text, raw...), '\n')
	}
}

func (k *keptText) sawReply(reply engine.Reply) { k.refused = reply.Type == engine.ErrorReply }

// diagnoseKept reports on the text so far.
func (s *Session) diagnoseKept(meter work.Meter, out func(Result)) {
	kept := s.source.kept
	s.source.kept = keptText{}
	if kept.text == nil {
		return
	}
	c := s.caseOf(kept, meter)
	if s.source.reader.InEvidence() {
		s.diagnoseEvidence(c, s.source.reported, out)
		s.source.reported = true
	} else {
		s.diagnoseArticle(c, out)
	}
	if kept.tooLong && s.source.reported {
		warning := text.Paragraph(styled.Warn, text.Flush, text.OnlyTheStart.With(text.Bytes(evidence.MaxBytes)))
		out(Result{Background: true, IsEvidence: true, Answer: []text.Block{warning}})
	}
}

// caseOf reads a text. An INFO of the server that was pasted last is set beside that one, for the rates.
func (s *Session) caseOf(kept keptText, meter work.Meter) *findings.Case {
	c := new(findings.Case)
	c.Read(string(kept.text))
	if kept.differed {
		_ = c.Transcript.Replay(string(kept.text), s.source.reader.Kind(), meter) // After Ctrl-C the start still counts.
	}
	c.Recall(s.report)
	return c
}

// diagnoseEvidence says nothing of what is left of a text that has had its report.
func (s *Session) diagnoseEvidence(c *findings.Case, isRest bool, out func(Result)) {
	if !c.Empty() {
		s.tellFindings(findings.Diagnose(c), out)
	} else if !isRest {
		out(Result{IsEvidence: true, Problem: text.NothingToGoOn.With(text.ThisText, text.TryInfo)})
	}
}

// diagnoseArticle reports only if there is a finding. Settings alone are what a tutorial sets. An error
// in the prose is told of only where explanations are shown.
func (s *Session) diagnoseArticle(c *findings.Case, out func(Result)) {
	hasError := c.Signs != nil && (c.Transcript.Replies > 0 || !s.options.Quiet)
	if report := findings.Diagnose(c); report.Findings != nil && (c.HasOutput() || hasError || c.Transcript.Differs) {
		s.source.reported = true
		s.tellFindings(report, out)
	}
}

func (s *Session) tellFindings(report *findings.Report, out func(Result)) {
	s.keepReport(report, out)
	r := Result{Background: true, IsEvidence: true, Diagnosis: report}
	r.showWide(report.Lines)
	out(r)
}

// keepReport has the scenes follow a report from now on, and offers the first of them.
func (s *Session) keepReport(report *findings.Report, out func(Result)) {
	s.leaveDemo(out)
	s.report = report
	s.offerScene(report.Scenes())
}

// diagnoseLine takes a line at the prompt that is evidence all by itself, as an error text is, and says
// whether it was. The line is left out of its Result, since it may hold a password.
func (t *turn) diagnoseLine() bool {
	atPrompt := t.source.arrival != fromFile && !t.source.isFile
	if !atPrompt || rediscli.IsCommand(t.line) {
		return false
	}
	name, _, _ := strings.Cut(t.line, " ")
	isPassword := !t.source.byHand() && engine.IsRealSetting(strings.ToLower(name)) && secret.InLine(t.line)
	if !isPassword && !kind.Of([]string{t.line}).IsEvidence() {
		return false
	}
	t.diagnoseEvidence(t.caseOf(keptText{text: []byte(t.line)}, t.meter), false, t.out)
	return true
}
