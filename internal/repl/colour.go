package repl

import (
	"slices"
	"strings"

	"keyfall/internal/analysis/inspect"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

func init() { handle("colour", (*turn).colour) }

func (t *turn) colour(args []string) error {
	on := strings.EqualFold(args[0], "groups")
	if !on && !strings.EqualFold(args[0], "off") {
		return errUsage
	}
	t.NeedsPanels = text.ColourNeedsUI
	if !on {
		t.groups = nil
		t.say(text.ColourOff)
		return nil
	}
	report, err := t.survey(inspect.Options{})
	if report == nil {
		return err
	}
	slices.SortStableFunc(report.Groups, func(a, b *inspect.Group) int { return b.Keys - a.Keys })
	t.groups = nil
	for _, g := range report.Groups[:min(len(report.Groups), diagram.MaxGroups)] {
		t.groups = append(t.groups, string(g.Pattern))
	}
	t.say(text.ColourOn.With(text.Keys(t.groups, len(t.groups))))
	return nil
}
