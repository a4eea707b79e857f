package repl

import (
	"image"
	"path/filepath"
	"slices"
	"strings"

	"keyfall/internal/host/work"
	"keyfall/internal/redis/secret"
	"keyfall/internal/repl/demos"
	"keyfall/internal/repl/slides"
	"keyfall/internal/text"
	"keyfall/internal/text/recording"
	"keyfall/internal/text/span"
)

// maxRecordedSteps keeps a recording to a length that someone would watch.
const maxRecordedSteps = 200

// A Stage is a session of its own, on which a talk or a demo is ready to be recorded. Each Enter
// plays one step. Its clock never follows the real time, so it plays the same every time.
type Stage struct {
	*Session
	Title text.Text
	Steps int
	// Problem says why the latest step could not be played, or is nil.
	Problem error
	// endsWithWait says that the last line is only the time that it took to type :save. That would be a
	// dull last frame, unless it made a picture.
	endsWithWait bool
	paths        []string // The files that the talk has named with a folder.
}

// A Recorder plays a Stage, and gives the content of its recording.
type Recorder func(meter work.Meter, stage *Stage, format recording.Format, size image.Point) (string, error)

func newStage(options Options) *Stage {
	options.Wall = nil
	options.Start = func() int64 { return span.DefaultStart }
	options.Progress = ""
	return &Stage{Session: New(options)}
}

// StageTalk makes the stage for a file that :play could play.
func StageTalk(options Options, file string) (*Stage, error) {
	stage := newStage(options)
	deck, err := readTalkFile(stage.options.Files, file)
	if err != nil {
		return nil, err
	}
	return stage, stage.openTalk(deck, file)
}

// StageDemo makes the stage for a demo or a scene. With no name it is the first minute's demo.
func StageDemo(options Options, names ...string) (*Stage, error) {
	stage := newStage(options)
	d := stage.findDemo(names...)
	if d == nil {
		return nil, text.NoSuchDemo.With(text.Key(names[0]), text.Plain(strings.Join(demos.Names(), ", ")))
	}
	stage.Title = d.title
	stage.Steps = d.slides()
	stage.own.offer = &demoOffer{names: names}
	return stage, nil
}

// openTalk names the talk after its file. The folder is left out, since a recording is for others to see.
func (s *Stage) openTalk(deck *slides.Deck, file string) error {
	if len(deck.Slides) > maxRecordedSteps {
		return text.RecordTooLong.With(text.N(len(deck.Slides)), text.N(maxRecordedSteps))
	}
	s.Title = text.Plain(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	s.Steps = len(deck.Slides)
	if !deck.Closing.Empty() {
		s.Steps++
	}
	k := &talk{player: newPlayer(deck), title: s.Title}
	s.Session.openTalk(k)
	s.guide = &stagedTalk{talk: k, stage: s}
	return nil
}

// A stagedTalk is the guide of a talk that nobody speaks to. A speaker reads a caption before the
// command and then turns to its picture. A viewer needs the caption beside the picture.
type stagedTalk struct {
	*talk
	stage *Stage
	shown slides.Slide // The slide that was played last.
	step  int
}

func (k *stagedTalk) take(t *turn) {
	k.step++
	if k.over() {
		k.shown = slides.Slide{Caption: k.deck.Closing, CaptionNumber: k.shown.CaptionNumber + 1}
		return
	}
	k.shown = k.deck.Slides[k.slide()]
	k.playSlide(t.Session, t.meter, func(r Result) {
		// A line that ran up to a limit is part of the talk, as an error reply is.
		if r.Problem != nil && !r.Stepped && k.stage.Problem == nil {
			k.stage.Problem = text.RecordBadStep.With(text.N(k.step), text.Abridged(k.stage.forViewers(r).Input), r.Problem)
		}
		isLastLine := k.played == len(k.deck.Cues)-1
		isIdleEnd := k.stage.endsWithWait && isLastLine && r.Diagrams == nil
		if !isIdleEnd {
			t.out(k.stage.forViewers(r))
		}
	})
}

func (k *stagedTalk) show(_ *Session, v *View) {
	caption := slices.DeleteFunc(slices.Clone(k.shown.Caption), secret.InLine)
	if caption.Empty() {
		return
	}
	v.Caption = &Caption{
		Revision: k.shown.CaptionNumber,
		Title:    text.TalkHeading,
		Heading:  k.title,
		Step:     k.step,
		Steps:    k.stage.Steps,
		Body:     captionBody(caption, nil),
	}
}
