package repl

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/internal/repl/link"
	"keyfall/internal/text"
)

func init() { handle("share", (*turn).share) }

func (t *turn) share(args []string) error {
	if !t.trusted() {
		return text.ShareNotByHand.With()
	}
	isHTMLFlag := func(word string) bool { return strings.EqualFold(word, "--html") }
	asHTML := slices.ContainsFunc(args, isHTMLFlag)
	args = slices.DeleteFunc(args, isHTMLFlag)
	if len(args) > 1 {
		return errUsage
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
	if asHTML {
		t.Link = link.InFrame(address)
	} else {
		t.say(text.ShareAsHTML)
	}
	return nil
}
