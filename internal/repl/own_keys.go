package repl

import (
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// ownKeys is the guide of the activity at the bottom of the stack. Here a line just runs.
type ownKeys struct {
	*activity
	offer *demoOffer // What Enter plays, or nil.
}

// A demoOffer is a demo or a scene that Enter on an empty line plays.
type demoOffer struct {
	names      []string
	invitation text.Text
	label      text.Text
}

// openOwnKeys starts the stack.
func (s *Session) openOwnKeys() {
	s.own = new(ownKeys)
	s.own.activity = &activity{
		guide: s.own,
		origin: func() sim.Reset {
			return sim.Reset{Seed: s.options.Seed, Start: s.options.Start(), Settings: s.options.Settings}
		},
	}
	s.push(s.own.activity)
	s.clock.paused = s.options.ManualClock
}

// OfferDemo has Enter on an empty line start the demo, until the learner has done something else.
// It is for a prompt that somebody is sitting at.
func (s *Session) OfferDemo() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.own.offer = &demoOffer{invitation: text.DemoOffer, label: text.OfferDemo}
}

// offerScene has Enter play the first of some scenes, if the learner's own keys are on screen.
func (s *Session) offerScene(ids []string) {
	fromPipe := s.source.arrival == fromFile && !s.source.isFile // A blank line in a pipe must start nothing.
	if ids != nil && s.onOwnKeys() && !s.options.Batch && !fromPipe {
		invitation := text.SceneOffer.With(text.Plain(":demo " + ids[0]))
		s.own.offer = &demoOffer{names: ids[:1], invitation: invitation, label: text.OfferScene}
	} else {
		s.own.offer = nil
	}
}

func (o *ownKeys) take(t *turn) {
	if t.line == "" && o.offer != nil {
		t.watchDemo(t.findDemo(o.offer.names...))
		return
	}
	t.run(t.meter, t.line, func(r Result) {
		// Neither a look around nor a typo is a start on work of one's own.
		if r.Stepped && r.Errors == 0 && r.Problem == nil {
			o.offer = nil
		}
		t.out(r)
	})
}

func (*ownKeys) next(*turn) error         { return text.NotInLesson.With() }
func (*ownKeys) back(*turn) error         { return text.NotInLesson.With() }
func (*ownKeys) goTo(*turn, string) error { return text.NotInLesson.With() }

func (*ownKeys) undone(*turn) {}
func (*ownKeys) redone(*turn) {}

func (o *ownKeys) show(_ *Session, v *View) {
	demo := Offer{Kind: Other, Line: ":demo", Label: text.OfferDemo}
	if o.offer != nil {
		v.Invitation = o.offer.invitation
		demo = offerEnter(o.offer.label)
	}
	clock := Offer{Kind: Other, Line: ":pause", Label: text.OfferStopClock}
	if v.Paused {
		clock = Offer{Kind: Other, Line: ":resume", Label: text.OfferRunClock}
	}
	v.Offers = []Offer{demo, clock}
}

func (*ownKeys) bookmark() Bookmark { return Bookmark{} }
