package repl

import (
	"errors"
	"slices"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/redis/escape"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/repl/slides"
	"keyfall/internal/text"
	"keyfall/internal/text/recording"
)

func init() { handle("save", (*turn).save) }

func (t *turn) save(args []string) error { return t.saveScript(args[0], false) }

func init() { handle("save!", (*turn).saveOver) }

func (t *turn) saveOver(args []string) error { return t.saveScript(args[0], true) }

func (t *turn) saveScript(name string, replace bool) error {
	lines, err := t.history.SavedScript()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(lines, func(line string) bool { return len(line) > MaxLineBytes }) {
		return text.CannotSave.With(LineTooLong().Problem)
	}
	script := strings.Join(lines, "\n") + "\n"
	may := files.Permission{Replace: replace, Trusted: t.trusted()}
	if format := recording.FormatOf(name); format != nil {
		return t.saveRecording(name, script, format, may)
	}
	return t.saveFile(name, script, may, text.Saved.With(text.N(strings.Count(script, "\n")), text.Plain(files.Word(name))))
}

// saveRecording plays the saved script as a talk, and saves that.
func (t *turn) saveRecording(name, script string, format recording.Format, may files.Permission) error {
	deck, err := slides.Read(strings.NewReader(script), text.Plain(name), slides.ByCommand, MaxLineBytes)
	if err != nil {
		return err
	}
	doesSomething := func(cue slides.Cue) bool { return isMoreThanTime(cue.Line.Text) }
	if !slices.ContainsFunc(deck.Cues[1:], doesSomething) { // The first cue is the :reset.
		return text.RecordNothing.With(text.RecordLeavesOut)
	}
	options := t.options
	options.Lang = t.lang
	options.Motion = MotionOn
	stage := newStage(options)
	stage.endsWithWait = t.history.EndsWithWait()
	if err := stage.openTalk(deck, name); err != nil {
		return err
	}
	content, err := t.options.Recorder(t.meter, stage, format, recording.UsualSize)
	t.Stopped = t.meter.Cancelled()
	if t.Stopped {
		return nil
	} else if err != nil {
		return err
	}
	may.Public = true
	return t.saveFile(name, content, may, text.Recorded.With(text.Plain(name), text.Bytes(len(content))), text.RecordLeavesOut)
}

// saveFile says done once the file is written.
func (t *turn) saveFile(name, content string, may files.Permission, done ...text.Text) error {
	err := t.options.Files.Save(name, content, may)
	if _, exists := errors.AsType[files.ExistsError](err); exists {
		return text.SaveExists.With(text.Plain(name), text.Plain(files.Word(name)))
	} else if err != nil {
		return err
	}
	t.Remarks = append(t.Remarks, done...)
	return nil
}

// trusted says whether the line may reach all that the learner can. Any other line may be a stranger's.
func (t *turn) trusted() bool { return t.source.byHand() || t.options.AllowWrite }

// keepInScript has a saved script hold a line that changes nothing, so that it reads as a demonstration.
func (s *Session) keepInScript(line string) {
	switch {
	case secret.InLine(line):
	case strings.HasPrefix(line, "#"):
		s.history.Note(escape.Prose(line))
	default:
		s.history.Note(rediscli.Visible(line))
	}
}
