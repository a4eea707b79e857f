package repl

import (
	"strconv"
	"strings"

	"keyfall/internal/course/tutor"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/repl/demos"
	"keyfall/internal/repl/paste"
	"keyfall/internal/repl/slides"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
	"keyfall/internal/text/span"
	"keyfall/internal/text/styled"
)

// A demo is the guide of a script from package demos or scenes. Each Enter plays the lines under one caption,
// and that caption is shown with what the lines did.
type demo struct {
	player
	title   text.Text
	closing func() []text.Block // Says where to go after the last slide.
	shown   int                 // The slide that was played last, counted from 0.
}

func newDemo(script string, title text.Text, closing func() []text.Block) *demo {
	deck, _ := slides.Read(strings.NewReader(script), title, slides.ByCaption, MaxLineBytes) // Tests read every script.
	return &demo{player: newPlayer(deck), title: title, closing: closing}
}

// findDemo gives the demo or the scene of a name, or the first minute's demos if there is no name.
// It returns nil for any other name.
func (s *Session) findDemo(names ...string) *demo {
	if len(names) == 0 {
		names = demos.FirstMinute
	}
	if script, found := demos.Script(names...); found {
		return newDemo(script, text.DemoTitle, s.afterDemo)
	}
	return s.findScene(strings.ToLower(names[0]))
}

func init() { handle("demo", (*turn).demo) }

func (t *turn) demo(names []string) error {
	d := t.findDemo(names...)
	if d == nil {
		return t.tellWithoutScene(names[0])
	}
	if t.options.Batch || t.source.arrival == fromFile { // Nobody is there to press Enter.
		t.playWholeDemo(d)
		return nil
	}
	t.echoNow()
	t.watchDemo(d)
	return nil
}

func (t *turn) openDemo(d *demo) {
	t.push(&activity{
		guide:     d,
		opener:    ":demo",
		origin:    func() sim.Reset { return sim.Reset{Start: span.DefaultStart} },
		teaches:   true,
		throwaway: true,
		left:      text.DemoLeft,
	})
	t.replaceEarlier(":demo")
}

// watchDemo plays the first slide, and leaves the rest to Enter.
func (t *turn) watchDemo(d *demo) {
	t.openDemo(d)
	d.playOrEnd(t)
}

func (t *turn) playWholeDemo(d *demo) {
	t.openDemo(d)
	for !d.over() && !t.Stopped {
		t.Stopped = !d.play(t)
	}
	t.say(t.pop())
	t.Action = Rewind
}

// play gives the next slide's caption and then runs its lines. It says whether Ctrl-C let it finish.
func (d *demo) play(t *turn) (finished bool) {
	d.shown = d.slide()
	opening := Result{Background: true, Caption: d.caption()}
	if d.deck.Cues[d.played].Resets() {
		opening.Action = Rewind
	}
	t.out(opening)
	return d.playSlide(t.Session, t.meter.Part(), func(r Result) {
		if command, _ := colon.Of(r.Input); command.Name == "reset" { // The seed is no part of the story.
			return
		}
		r.Notes = nil
		r.Captioned = true
		t.out(r)
	})
}

// playOrEnd is what Enter does.
func (d *demo) playOrEnd(t *turn) {
	if !d.over() && d.play(t) {
		return
	}
	whereNow := t.pop()
	t.Action = Rewind
	if t.onOwnKeys() {
		t.showWide(d.closing()...)
	} else {
		t.say(whereNow)
	}
}

func (d *demo) take(t *turn) {
	if t.line == "" {
		d.playOrEnd(t)
		return
	}
	d.runTyped(t)
}

// wantsLastingKeys says whether a line is meant for the keys below a demo. One that only looks is
// meant for the demo, and a typo for nothing.
func wantsLastingKeys(line paste.Line) bool {
	if line.Text == "" || line.Role == paste.Ignored || line.Role == paste.Reply {
		return false
	}
	name, rest, isColon := colon.Cut(line.Text)
	if !isColon {
		return line.Role != paste.Command || rediscli.IsCommand(line.Text) || monitor.Begins(line.Text)
	}
	command, known := colon.Find(name)
	args := strings.Fields(rest)
	isTypo := !known || len(args) < command.Min
	looks := command.Has(colon.OnlyLooks) || command.Has(colon.LooksWhenAlone) && (rest == "" || rest == "--help")
	return !isTypo && !looks && !command.Has(colon.StartsActivity|colon.TakesBack)
}

func (d *demo) next(t *turn) error {
	t.echoNow()
	d.playOrEnd(t)
	return nil
}

func (d *demo) back(t *turn) error {
	d.playAgainFrom(t, max(d.shown-1, 0))
	return nil
}

func (d *demo) goTo(t *turn, step string) error {
	number, _, err := flagvalue.Step(step, d.slides())
	if err != nil {
		return err
	}
	d.playAgainFrom(t, number-1)
	return nil
}

func (d *demo) playAgainFrom(t *turn, slide int) {
	if !d.rewindTo(slide, t.Session, t.meter) {
		t.Stopped = true
		return
	}
	t.Action = Rewind
	t.echoNow()
	d.playOrEnd(t)
}

func (d *demo) show(_ *Session, v *View) {
	v.Caption = d.caption()
	v.Invitation = text.DemoContinue
	v.Offers = []Offer{offerEnter(text.OfferGoOn), offerBack, offerLeave}
}

// caption takes the first row of the slide's comments for its heading.
func (d *demo) caption() *Caption {
	words := d.deck.Slides[d.shown].Caption
	body := func(width int, lang text.Lang) []styled.Line { return words.In(lang)[1:].Rows(width) }
	return &Caption{
		Subject:  ":demo",
		Page:     ":demo " + strconv.Itoa(d.shown),
		Title:    d.title,
		Heading:  text.Func(func(lang text.Lang) string { return words.In(lang)[0] }),
		Step:     d.shown + 1,
		Steps:    d.slides(),
		Body:     []text.Block{body},
		InResult: true,
	}
}

func (*demo) bookmark() Bookmark { return Bookmark{} }

// afterDemo says where to go from here.
func (s *Session) afterDemo() []text.Block {
	course := s.courses.Course()
	next, name := tutor.Resume(course)
	opener := ":lesson " + name
	var invite text.Text = text.DemoThenCourse
	if next.Step > 0 || next.ID != course[0].ID {
		invite = text.UIOfferResume.With(next.Title)
	}
	column := len(opener) + 2
	return []text.Block{
		text.BlankRow, text.Paragraph(styled.Strong, text.Flush, text.DemoOver), text.BlankRow,
		lineToType(opener, column, invite), lineToType(":demo", column, text.DemoThenAgain),
		text.BlankRow, text.Paragraph(styled.Normal, text.Flush, text.DemoThenType),
	}
}

// lineToType offers a line, and says from a column on what the line does.
func lineToType(line string, column int, does text.Text) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		if column >= width/2 { // In a narrow window the words go under the line.
			below := text.Paragraph(styled.Normal, text.Indent, does)
			return append(styled.Of(styled.Code, line).Wrap(width, 2), below(width, lang)...)
		}
		return styled.Of(styled.Code, line).Fit(column).Add(styled.Normal, does.In(lang)).Wrap(width, column)
	}
}
