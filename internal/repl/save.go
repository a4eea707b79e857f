package repl

import (
	"errors"
	"slices"
	"strings"

	"keyfall/internal/front/recording"
	"keyfall/internal/host/files"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/text"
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
	content := strings.Join(lines, "\n") + "\n"
	done := text.Saved.With(text.N(strings.Count(content, "\n")), text.Plain(files.Word(name)))
	if recording.FormatOf(name) != nil {
		content, err = t.record(content, name)
		t.Stopped = t.meter.Cancelled()
		if t.Stopped {
			return nil
		} else if err != nil {
			return err
		}
		done = text.Recorded.With(text.Plain(name), text.Bytes(len(content)))
	}
	may := files.Permission{Replace: replace, Trusted: t.trusted()}
	err = t.options.Files.Save(name, content, may)
	if _, exists := errors.AsType[files.ExistsError](err); exists {
		return text.SaveExists.With(text.Plain(name), text.Plain(files.Word(name)))
	} else if err != nil {
		return err
	}
	t.say(done)
	return nil
}

// trusted says whether the line may reach all that the learner can. Any other line may be a stranger's.
func (t *turn) trusted() bool { return t.source.byHand() || t.options.AllowWrite }

// keepInScript has a saved script hold a line that changes nothing, so that it reads as a demonstration.
func (s *Session) keepInScript(line string) {
	if !secret.InLine(line) {
		s.history.Note(rediscli.Visible(line))
	}
}
