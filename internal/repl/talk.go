package repl

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"keyfall/internal/course/tutor"
	"keyfall/internal/host/files"
	"keyfall/internal/host/textfile"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/kind"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/repl/paste"
	"keyfall/internal/sim"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
	"keyfall/internal/text/styled"
)

const maxTalkBytes = 32 << 20

// A talk is a script that plays a line for each Enter, on a keyspace of its own.
type talk struct {
	title  text.Text
	file   string  // empty for a link's
	slides []slide // the last has no line
	at     int     // the one on offer
	ends   []int   // the history's position after each that has been played
	source *source
	panel  string

	passedOver paste.PassedOver
}

// A slide is a line, with the comments that came last before it.
type slide struct {
	caption  string
	comments []string // those since the line before, which a saved script keeps
	line     paste.Line
	reply    []paste.Line // what an article shows under the line
}

func readTalk(script io.Reader, name text.Text) (*talk, error) {
	found, script, err := kind.Peek(script)
	if err != nil {
		return nil, text.CannotRead.With(name, text.Error(err))
	}
	var reader paste.Reader
	reader.Expect(found)
	k := &talk{title: name}
	var next slide
	for raw, err := range textfile.Lines(script, MaxLineBytes) {
		switch {
		case err != nil:
			return nil, text.CannotRead.With(name, text.Error(err))
		case raw.TooLong:
			return nil, text.AtLine.With(name, text.N(raw.Number), LineTooLong().Problem)
		case strings.Contains(raw.Text, "\x00"):
			return nil, text.TalkNoText.With(name)
		}
		line := reader.Read(raw.Text)
		if endsScript(line) {
			break
		}
		switch last := len(k.slides) - 1; line.Role {
		case paste.Ignored:
		case paste.Comment:
			next.comments = append(next.comments, line.Text)
		case paste.Reply:
			if last >= 0 {
				k.slides[last].reply = append(k.slides[last].reply, line)
			}
		default:
			next.line = line
			k.add(next)
			next = slide{}
		}
	}
	if len(k.slides) == 0 {
		return nil, text.TalkEmpty.With(name)
	}
	k.add(next)
	k.passedOver = reader.PassedOver
	return k, nil
}

func endsScript(line paste.Line) bool {
	name, _, _ := colon.Cut(line.Text)
	command, _ := colon.Find(name)
	return line.Role == paste.Command && command.Name == "quit"
}

// add has a caption stay until there is another.
func (k *talk) add(s slide) {
	var rows []string
	for _, comment := range s.comments {
		rows = append(rows, strings.TrimLeft(comment, "# "))
	}
	s.caption = strings.Join(rows, "\n")
	if rows == nil && len(k.slides) > 0 && s.line.Text != "" {
		s.caption = k.slides[len(k.slides)-1].caption
	}
	k.slides = append(k.slides, s)
}

func openTalk(host files.Host, name string) (*talk, error) {
	file, err := files.Open(host, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxTalkBytes {
		return nil, text.FileTooLarge.With(text.Plain(name), text.Bytes(maxTalkBytes))
	}
	return readTalk(file, text.Plain(name))
}

// CanPlay says why :play would refuse a file.
func CanPlay(host files.Host, name string) error {
	_, err := openTalk(host, name)
	return err
}

func init() { handle("play", (*turn).play) }

func (t *turn) play(args []string) error {
	if t.options.Script {
		return text.TalkInScript.With()
	}
	k, err := openTalk(t.readable(), args[0])
	if err != nil {
		return err
	}
	if t.tutor.InLesson() {
		t.teach((*tutor.Turn).Leave)
	}
	k.file = args[0]
	t.startTalk(k)
	t.Remarks, t.Action = nil, Rewind
	return nil
}

// OfferScript starts a talk of the script of a link, and lists its lines. None runs before Enter.
func (s *Session) OfferScript(ctx context.Context, script string, show func(Result)) {
	s.takeTurn(ctx, show, func(meter work.Meter, out func(Result)) {
		k, err := readTalk(strings.NewReader(script), text.TalkShared)
		if err != nil {
			out(Result{Problem: text.Error(err)})
			return
		}
		s.backToOwnKeys(meter, out)
		s.startTalk(k)
		out(Result{Background: true, Answer: k.listing(), Action: Rewind})
	})
}

func (k *talk) listing() []text.Block {
	const mostShown = 100
	blocks, lines := []text.Block{text.Paragraph(styled.Strong, text.Flush, text.TalkListing)}, k.slides[:len(k.slides)-1]
	for _, slide := range lines[:min(len(lines), mostShown)] {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Indent, text.Abridged(slide.line.Text)))
	}
	if more := len(lines) - mostShown; more > 0 {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Indent, text.TalkMore.With(text.N(more))))
	}
	return blocks
}

// startTalk goes to the start, with the clock of `run`.
func (s *Session) startTalk(k *talk) {
	s.keyspace = s.keyspaceFrom(sim.Reset{Seed: s.options.Seed, Start: span.DefaultStart, Settings: s.options.Settings})
	s.talk, s.clock.paused = k, true
	k.at = 0
	k.ends = nil
	k.source = new(source)
	k.panel = tabs.Keys
}

// inTalk takes a line from the prompt while a script is playing.
func (s *Session) inTalk(meter work.Meter, line string, out func(Result)) {
	k := s.talk
	switch name, rest, _ := colon.Cut(line); {
	case line == "" || line == k.slides[k.at].line.Text && s.source.byHand() && name == "", name == "next" && rest == "":
		if k.at == len(k.slides)-1 {
			out(Result{Background: true, Remarks: []text.Text{text.TalkOver}})
		} else {
			s.playSlide(meter, out)
		}
	case name == "back" && rest == "":
		out(s.slideBack(meter, line))
	case name == "leave" && rest == "":
		s.leaveTalk()
		out(Result{Input: line, Remarks: []text.Text{text.TalkLeft}, Action: Rewind})
	case name == "load" && k.isFile(rest): // In the talk's keys, the next Enter would run over what it loaded.
		s.backToOwnKeys(meter, out)
		s.run(meter, line, out)
	default:
		s.run(meter, line, out)
		if s.tutor.InLesson() {
			s.talk = nil
		}
		for name == "undo" && k.at > 0 && k.ends[k.at-1] > s.history.Position() {
			k.at--
		}
		if name == "redo" && k.at < len(k.ends) && k.ends[k.at] == s.history.Position() {
			k.at++
		}
	}
}

func (s *Session) leaveTalk() {
	s.talk, s.keyspace = nil, s.own
	s.restartClock(&s.clock)
}

// isFile says whether the argument of a colon command names the file that is being played.
func (k *talk) isFile(argument string) bool {
	words, _, _ := files.Split(argument)
	return k.file != "" && len(words) == 1 && filepath.Clean(words[0]) == filepath.Clean(k.file)
}

// playSlide runs the line on offer as a line of a file, which may not write one or open a lesson.
func (s *Session) playSlide(meter work.Meter, out func(Result)) {
	k := s.talk
	defer func(outer *source) { s.source, s.playing = outer, false }(s.source)
	s.source, s.playing = k.source, true
	for _, comment := range k.slides[k.at].comments {
		s.keepInScript(comment)
	}
	show := func(r Result) {
		if n := len(r.Diagrams); n > 0 {
			k.panel = r.Diagrams[n-1].Tab()
		}
		r.Loaded = true
		if r.Action != Quit {
			out(r)
		}
	}
	s.follow(meter, k.slides[k.at].line, show, s.run)
	for _, row := range k.slides[k.at].reply {
		s.follow(meter, row, show, s.run)
	}
	s.tellDifference(s.source.comparison.End(), show)
	k.ends = append(k.ends[:k.at], s.history.Position())
	k.at++
	if k.at == len(k.slides)-1 {
		s.endText(k.passedOver, show)
	}
}

// slideBack plays all but the last line again, unseen. So what was typed meanwhile is gone.
func (s *Session) slideBack(meter work.Meter, line string) Result {
	was, keys := *s.talk, s.keyspace
	if was.at == 0 {
		return Result{Input: line, Remarks: []text.Text{text.TalkAtStart}}
	}
	for s.startTalk(s.talk); s.talk.at < was.at-1; {
		s.playSlide(meter.Part(), func(Result) {})
		if !meter.Continue(int64(s.talk.at), int64(was.at)) {
			*s.talk, s.keyspace = was, keys
			return Result{Input: line, Stopped: true}
		}
	}
	return Result{Input: line, Action: Rewind}
}

// lookAtTalk has the caption take the place of a lesson's text.
func (s *Session) lookAtTalk(v *View) {
	k := s.talk
	if k == nil {
		return
	}
	here, lines := k.slides[k.at], len(k.slides)-1
	bare, next := text.TalkBare, text.LessonDoRun
	if k.at == lines {
		bare, next = text.TalkOver, text.TalkDoType
	}
	const longestOffer, mostRows = 400, 40
	v.Lesson = &tutor.View{
		ID: ":play", Talk: true, Title: text.TalkHeading, Heading: k.title, Step: min(k.at+1, lines), Steps: lines, Revision: k.at,
		Offer: rediscli.Visible(here.line.Text), Next: next, Panel: k.panel,
	}
	if len(here.line.Text) > longestOffer {
		v.Lesson.Offer = text.Abridged(here.line.Text).In(s.lang)
	}
	for _, row := range strings.SplitN(cmp.Or(here.caption[:min(len(here.caption), 4096)], bare.In(s.lang)), "\n", mostRows) {
		v.Lesson.Body = append(v.Lesson.Body, text.Paragraph(styled.Normal, text.Flush, text.Plain(row)))
	}
}
