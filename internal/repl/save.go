package repl

import (
	"errors"
	"slices"
	"strings"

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
	script := strings.Join(lines, "\n") + "\n"
	may := files.Permission{Replace: replace, Trusted: t.trusted()}
	err = t.options.Files.Save(name, script, may)
	if _, exists := errors.AsType[files.ExistsError](err); exists {
		return text.SaveExists.With(text.Plain(name), text.Plain(files.Word(name)))
	} else if err != nil {
		return err
	}
	t.say(text.Saved.With(text.N(strings.Count(script, "\n")), text.Plain(files.Word(name))))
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
