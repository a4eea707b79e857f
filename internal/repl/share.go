package repl

import (
	"cmp"
	"strings"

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
	lines, err := t.history.SavedScript()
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
