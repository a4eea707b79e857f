package repl

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/repl/slides"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
	"keyfall/internal/text/span"
	"keyfall/internal/text/styled"
)

const (
	maxTalkBytes = 32 << 20
	// longestOffer is the most bytes of a line that the prompt shows before it is run.
	longestOffer = 400
)

// A talk is the guide of a script that plays a command for each Enter. The caption of a command is
// shown while the command is on offer. The learner may type on the talk's keys at any time.
type talk struct {
	player
	title text.Text

	// A talk has come from either a file or the address of a link.
	file, address string
}

func readTalkFile(host files.Host, name string) (*slides.Deck, error) {
	file, err := files.Open(host, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxTalkBytes {
		return nil, text.FileTooLarge.With(text.Plain(name), text.Bytes(maxTalkBytes))
	}
	return slides.Read(file, text.Plain(name), slides.ByCommand, MaxLineBytes)
}

// CanPlay says why :play would refuse a file.
func CanPlay(host files.Host, name string) error {
	_, err := readTalkFile(host, name)
	return err
}

func init() { handle("play", (*turn).play) }

func (t *turn) play(args []string) error {
	if t.options.Batch {
		return text.TalkInScript.With()
	}
	name := args[0]
	deck, err := readTalkFile(t.readable(), name)
	if err != nil {
		return err
	}
	t.Remarks = t.openTalk(&talk{player: newPlayer(deck), title: text.Plain(name), file: name})
	t.Action = Rewind
	return nil
}

// OfferScript starts a talk of the script of a link, and lists its lines. None runs before Enter.
// address is the part of the link that held the script.
func (s *Session) OfferScript(ctx context.Context, script, address string, show func(Result)) {
	s.takeTurn(ctx, show, func(_ work.Meter, out func(Result)) {
		deck, err := slides.Read(strings.NewReader(script), text.TalkShared, slides.ByCommand, MaxLineBytes)
		if err != nil {
			out(Result{Problem: text.Error(err)})
			return
		}
		s.backToOwnKeys(out)
		s.openTalk(&talk{player: newPlayer(deck), title: text.TalkShared, address: address})
		out(Result{Background: true, Answer: listing(deck), Action: Rewind})
	})
}

// listing shows a visitor what a link would run, with a row for each step.
func listing(deck *slides.Deck) []text.Block {
	const mostShown = 100
	blocks := []text.Block{text.Paragraph(styled.Strong, text.Flush, text.TalkListing)}
	for slide := range min(len(deck.Slides), mostShown) {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Indent, text.Abridged(deck.Line(slide))))
	}
	if more := len(deck.Slides) - mostShown; more > 0 {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Indent, text.TalkMore.With(text.N(more))))
	}
	return blocks
}

// openTalk returns what there is to say of any talk that this one closes.
func (s *Session) openTalk(k *talk) []text.Text {
	// A talk starts where `keyfall run` does, so a script gives the same replies under both.
	origin := sim.Reset{Seed: s.options.Seed, Start: span.DefaultStart, Settings: s.options.Settings}
	s.push(&activity{
		guide:    k,
		opener:   ":play",
		origin:   func() sim.Reset { return origin },
		left:     text.TalkLeft,
		returned: text.BackInTalk,
		replaced: text.TalkReplaced,
	})
	return s.replaceEarlier(":play")
}

// offer is the line that Enter runs, or empty at the end.
func (k *talk) offer() string {
	if k.over() {
		return ""
	}
	return k.deck.Line(k.slide())
}

func (k *talk) take(t *turn) {
	command, rest := colon.Of(t.line)
	typedTheOffer := t.line == k.offer() && t.source.byHand() && !command.Has(colon.TypedOnly|colon.StartsActivity)
	switch {
	case t.line == "" || typedTheOffer:
		k.playNext(t)
	case command.Name == "load" && k.isFile(rest):
		t.backToOwnKeys(t.out) // On the talk's keys, the next Enter would run over what was loaded.
		t.enter(t.meter, t.line, t.out)
	default:
		k.runTyped(t)
	}
}

// isFile says whether the argument of a colon command names the file that is being played.
func (k *talk) isFile(argument string) bool {
	words, _, _ := files.Split(argument)
	return k.file != "" && len(words) == 1 && filepath.Clean(words[0]) == filepath.Clean(k.file)
}

func (k *talk) playNext(t *turn) {
	if k.over() {
		t.say(text.TalkOver)
		return
	}
	k.playSlide(t.Session, t.meter, t.out)
}

func (k *talk) next(t *turn) error {
	t.echoNow()
	k.playNext(t)
	return nil
}

func (k *talk) back(t *turn) error {
	if k.played == 0 {
		t.say(text.TalkAtStart)
		return nil
	}
	k.rewind(t, k.deck.SlideAfter(k.played-1))
	return nil
}

// goTo stops with the step on offer, but at the end it has run the last one too.
func (k *talk) goTo(t *turn, step string) error {
	number, isEnd, err := flagvalue.Step(step, k.slides())
	if err != nil {
		return err
	}
	slide := number - 1
	if isEnd {
		slide = k.slides()
	}
	if slide < k.slide() {
		k.rewind(t, slide)
		return nil
	}
	t.echoNow()
	t.Stopped = !k.playUpTo(slide, t.Session, t.meter, t.out)
	return nil
}

func (k *talk) rewind(t *turn, slide int) {
	if k.rewindTo(slide, t.Session, t.meter) {
		t.Action = Rewind
		t.say(text.TalkBackAt.With(text.N(slide + 1)))
	} else {
		t.Stopped = true
	}
}

func (k *talk) show(s *Session, v *View) {
	subject := ":play " + k.file
	v.Caption = &Caption{
		Subject: subject,
		Page:    subject,
		Title:   text.TalkHeading,
		Heading: k.title,
		Step:    min(k.slide()+1, k.slides()),
		Steps:   k.slides(),
	}
	v.Offers = []Offer{offerBack, offerLeave}
	if k.over() {
		v.Caption.Revision = len(k.deck.Cues) + 1
		v.Caption.Body = captionBody(k.deck.Closing, text.TalkOver)
		v.Caption.Next = text.TalkDoType
		return
	}
	slide := k.deck.Slides[k.slide()]
	v.Caption.Revision = slide.CaptionNumber
	v.Caption.Body = captionBody(slide.Caption, text.TalkBare)
	v.Offers = []Offer{offerEnter(text.OfferRun), offerBack, offerLeave, {Kind: Other, Line: ":next end", Label: text.OfferToEnd}}
	v.Caption.Next = text.LessonDoRun
	if slices.ContainsFunc(k.deck.Cues[k.played:slide.End], func(cue slides.Cue) bool { return cue.LeadsUp }) {
		v.Caption.Next = text.TalkDoSkipAndRun
	}
	if len(k.offer()) > longestOffer {
		v.Caption.Offer = text.Abridged(k.offer()).In(s.lang)
	} else {
		v.Caption.Offer = rediscli.Visible(k.offer())
	}
}

// captionBody is the script's own caption or, if it has none, keyfall's words.
func captionBody(caption slides.Caption, otherwise text.Text) []text.Block {
	if caption.Empty() {
		return []text.Block{text.Paragraph(styled.Normal, text.Flush, otherwise)}
	}
	return []text.Block{func(width int, lang text.Lang) []styled.Line { return caption.In(lang).Rows(width) }}
}

func (k *talk) bookmark() Bookmark {
	if k.file == "" {
		return Bookmark{Address: k.address}
	}
	return Bookmark{Line: ":play " + rediscli.Word(k.file), file: k.file}
}
