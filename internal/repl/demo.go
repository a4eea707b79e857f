package repl

import (
	"slices"

	"keyfall/internal/course/tutor"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
	"keyfall/internal/text/styled"
)

// A player goes through demos, a part at a time.
type player struct {
	parts  []playedPart
	played int
	behind *keyspace // the one that was on screen; nil while the demo is only on offer
}

type playedPart struct {
	demoPart
	of    demo
	first bool // of its demo
}

func newPlayer(demos []demo) *player {
	p := new(player)
	for _, d := range demos {
		for i, part := range d.parts {
			p.parts = append(p.parts, playedPart{part, d, i == 0})
		}
	}
	return p
}

// OfferDemo has Enter on an empty line start the demo, until a line changes something. It is for
// a prompt that somebody is sitting at.
func (s *Session) OfferDemo() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if all, _ := findDemos(nil); s.talk == nil {
		s.player = newPlayer(all)
	}
}

func (s *Session) inDemo() bool { return s.player != nil && s.player.behind != nil }

// keepsDemo are the colon commands that change no key, and so neither end a demo nor its offer.
var keepsDemo = []string{"why", "keys", "trace", "pause", "resume", "speed", "help", "lang", "clear"}

// steerDemo sees a line from the prompt first, and says whether that was all there is to do with it.
func (s *Session) steerDemo(meter work.Meter, line string, out func(Result)) (done bool) {
	name, rest, _ := colon.Cut(line)
	if watched := !s.options.Script && (s.source.byHand() || s.options.Panels); name == "demo" && watched {
		args, err := rediscli.Split(rest)
		if found, ok := findDemos(args); ok && err == nil && len(args) <= 1 {
			s.closeDemo()
			s.player = newPlayer(found)
			out(Result{Input: line})
			s.goOn(meter, out)
			return true
		}
	}
	switch {
	case name == "demo" && s.tutor.InLesson(): // the tutor would take its lines for the learner's
		s.run(meter, line, out)
		return true
	case s.player == nil:
		return false
	case line == "", s.inDemo() && name == "next":
		s.goOn(meter, out)
		return true
	case slices.Contains(keepsDemo, name) && s.inDemo():
		s.run(meter, line, out) // past the tutor, whose lesson may be waiting behind
		return true
	case slices.Contains(keepsDemo, name):
		return false
	}
	if !s.closeDemo() {
		return false
	}
	left := Result{Background: true, Remarks: []text.Text{text.DemoLeft}, Action: Rewind}
	if name == "leave" {
		left.Input, left.Background = line, false
	}
	out(left)
	return name == "leave"
}

// goOn is what Enter does: it plays the next part, or ends the demo after the last.
func (s *Session) goOn(meter work.Meter, out func(Result)) {
	p := s.player
	if p.played < len(p.parts) && s.playPart(meter, out) {
		if !s.options.Panels {
			out(Result{Background: true, Answer: []text.Block{text.Paragraph(styled.Good, text.Flush, text.DemoGoOn)}})
		}
		return
	}
	s.closeDemo()
	end := Result{Background: true, Remarks: []text.Text{text.DemoLeft}, Action: Rewind}
	if !s.tutor.InLesson() && s.talk == nil {
		end.Remarks, end.Answer = nil, s.afterDemo()
	}
	out(end)
}

func init() { handle("demo", (*turn).demo) }

// demo is :demo where nobody presses Enter, as in a script. It plays to the end.
func (t *turn) demo(args []string) error {
	found, ok := findDemos(args)
	if !ok {
		return errUsage
	}
	t.closeDemo()
	t.player = newPlayer(found)
	defer t.closeDemo()
	for range t.player.parts {
		t.Stopped = !t.playPart(t.meter, t.out)
		if t.Stopped {
			break
		}
	}
	t.say(text.DemoLeft)
	t.Action = Rewind
	return nil
}

// playPart runs the lines of the next part, and says whether Ctrl-C let it finish.
func (s *Session) playPart(meter work.Meter, out func(Result)) (finished bool) {
	p := s.player
	part := p.parts[p.played]
	p.played++
	if p.behind == nil {
		p.behind = s.keyspace
	}
	if part.first {
		s.keyspace = s.keyspaceFrom(sim.Reset{Seed: part.of.seed, Start: span.DefaultStart})
		s.clock.paused = true
	}
	if !s.options.Panels { // else Look has the caption
		out(Result{Background: true, Answer: []text.Block{
			blankRow, text.Paragraph(styled.Strong, text.Flush, part.heading), text.Paragraph(styled.Normal, text.Flush, part.caption),
		}})
	} else if part.first {
		out(Result{Background: true, Answer: []text.Block{blankRow}, Action: Rewind})
	}

	// The lines are no part of an article that is being pasted, and use up no one-time remark.
	defer func(outer *source, suggested bool) { s.source, s.suggestedLazy = outer, suggested }(s.source, s.suggestedLazy)
	s.source, s.suggestedLazy = new(source), true
	stopped := false
	for _, line := range part.lines {
		s.run(meter.Part(), line, func(r Result) {
			r.Loaded = true
			r.Notes = nil
			stopped = r.Stopped
			if s.options.Panels {
				r.Remarks = nil // the caption and the picture say it
			}
			out(r)
		})
		if stopped {
			return false
		}
	}
	return true
}

// closeDemo brings back the keyspace from before, and says whether a demo had taken its place.
func (s *Session) closeDemo() (wasOpen bool) {
	wasOpen = s.inDemo()
	if wasOpen {
		s.keyspace = s.player.behind
		if s.port.number == 0 { // time has stood still there, except for real clients
			s.restartClock(&s.clock)
		}
	}
	s.player = nil
	return wasOpen
}

// behindDemo takes a real client to the learner's keyspace, since a demo's is thrown away.
func (s *Session) behindDemo() (back func()) {
	shown := s.keyspace
	if s.inDemo() {
		s.keyspace = s.player.behind
	}
	return func() { s.keyspace = shown }
}

// lookAtDemo puts the demo into a view. Its captions take the place of a lesson's text.
func (s *Session) lookAtDemo(v *View) {
	p := s.player
	if !s.inDemo() {
		if p != nil {
			v.Invitation = text.DemoOffer
		}
		return
	}
	v.Invitation, v.Lesson = text.DemoGoOn, nil
	if part := p.parts[p.played-1]; s.options.Panels {
		v.Lesson = &tutor.View{
			ID: ":demo", Demo: true, Title: text.DemoTitle, Heading: part.heading, Step: p.played, Steps: len(p.parts),
			Body: []text.Block{text.Paragraph(styled.Normal, text.Flush, part.caption)}, Next: text.LessonDoGoOn, Panel: part.of.panel,
		}
	}
}

// afterDemo says where to go from here.
func (s *Session) afterDemo() []text.Block {
	course := s.tutor.Course()
	next := course[slices.IndexFunc(course, func(e tutor.Entry) bool { return e.Resume })]
	opener, invite := ":lesson "+next.ID, text.Text(text.DemoThenCourse)
	if next.Step > 0 || next.ID != course[0].ID {
		invite = text.UIOfferResume.With(next.Title)
	}
	offer := func(line string, does text.Text) text.Block {
		return func(width int, lang text.Lang) []styled.Line {
			column := len(opener) + 2
			return styled.Of(styled.Code, line).Fit(column).Add(styled.Normal, does.In(lang)).Wrap(width, column)
		}
	}
	return []text.Block{
		blankRow, text.Paragraph(styled.Strong, text.Flush, text.DemoOver), blankRow,
		offer(opener, invite), offer(":demo", text.DemoThenAgain),
		blankRow, text.Paragraph(styled.Normal, text.Flush, text.DemoThenType),
	}
}

func blankRow(int, text.Lang) []styled.Line { return []styled.Line{nil} }
