package repl

import (
	"cmp"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/text"
)

func init() { handle("results", (*turn).results) }

func (t *turn) results(args []string) error {
	name := cmp.Or(strings.Join(args, ""), "results.json")
	may := files.Permission{Trusted: t.trusted()}
	if err := t.options.Files.Save(name, t.courses.Results(t.lang).JSON(), may); err != nil {
		return err
	}
	t.say(text.ResultsSaved.With(text.Plain(files.Word(name))))
	return nil
}
