package repl

import (
	"cmp"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/repl/link"
	"keyfall/internal/text"
)

func init() { handle("share", (*turn).share) }

func (t *turn) share(args []string) error {
	if !t.trusted() {
		return text.ShareNotByHand.With()
	}
	site := cmp.Or(strings.Join(args, ""), t.options.Site)
	if site == "" {
		return text.ShareNoSite.With()
	}
	lines, err := t.history.Script()
	if err != nil {
		return err
	}
	script := strings.Join(lines, "\n") + "\n"
	if t.history.DumpFile() != "" {
		return text.ShareHasDump.With()
	}
	address, err := link.To(site, script)
	if err != nil {
		return err
	}
	t.Link = address
	t.options.Site = site
	t.say(text.ShareMade)
	return nil
}

func init() { handle("results", (*turn).results) }

func (t *turn) results(args []string) error {
	name := cmp.Or(strings.Join(args, ""), "results.json")
	may := files.Permission{Trusted: t.trusted()}
	if err := t.options.Files.Save(name, t.courses.Results(t.lang).JSON(), may); err != nil {
		if file, missing := t.options.Files.Open(name); missing == nil {
			_ = file.Close()
			return text.LessonExists.With(text.Plain(name)) // and not the advice to use :save!
		}
		return err
	}
	t.say(text.ResultsSaved.With(text.Plain(files.Word(name))))
	return nil
}
