package repl

import (
	"slices"
	"strings"

	"keyfall/internal/analysis/inspect"
	"keyfall/internal/redis/glob"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

func init() { handle("colour", (*turn).colour) }

func (t *turn) colour(args []string) error {
	isOff := strings.EqualFold(args[0], "off")
	isGroups := strings.EqualFold(args[0], "groups")
	switch {
	case !isOff && !isGroups:
		return t.colourPatterns(args)
	case len(args) > 1:
		return errUsage
	case isGroups:
		return t.colourLargestGroups()
	}
	t.setColours(nil, text.ColourOff)
	return nil
}

// colourLargestGroups colours the report's groups that have the most keys.
func (t *turn) colourLargestGroups() error {
	report, err := t.survey(inspect.Options{})
	if report == nil {
		return err
	}
	groups := largestGroups(report.Groups)
	if groups == nil {
		t.setColours(nil, text.ColourNoKeys)
		return nil
	}
	t.setColours(groups, coloursSaid(groups))
	return nil
}

// largestGroups adds up the groups that have one pattern, since a colour goes by the name alone.
func largestGroups(groups []*inspect.Group) diagram.Groups {
	var patterns diagram.Groups
	keys := map[string]int{}
	for _, g := range groups {
		pattern := string(g.Pattern)
		if _, seen := keys[pattern]; !seen {
			patterns = append(patterns, pattern)
		}
		keys[pattern] += g.Keys
	}
	slices.SortStableFunc(patterns, func(a, b string) int { return keys[b] - keys[a] })
	return patterns[:min(len(patterns), diagram.MaxGroups)]
}

// colourPatterns colours the groups that the learner names. A pattern that fits no key keeps its
// colour, since its keys may be yet to come.
func (t *turn) colourPatterns(patterns []string) error {
	var groups diagram.Groups
	for _, pattern := range patterns {
		if len(pattern) > glob.MaxPatternBytes {
			return text.PatternTooLong.With(text.Bytes(glob.MaxPatternBytes))
		}
		if !slices.Contains(groups, pattern) {
			groups = append(groups, pattern)
		}
		if len(groups) > diagram.MaxGroups {
			return text.ColourTooMany.With(text.N(diagram.MaxGroups))
		}
	}
	said := []text.Text{coloursSaid(groups)}
	for _, pattern := range groups {
		search := keylist.Search{Pattern: pattern, Meter: t.meter}
		if !search.FindsAny(t.world.Engine, t.world.DB()) {
			said = append(said, text.ColourFitsNone.With(text.Key(pattern)))
		}
		if search.Stopped {
			t.Stopped = true
			return nil
		}
	}
	t.setColours(groups, said...)
	return nil
}

func (t *turn) setColours(groups diagram.Groups, said ...text.Text) {
	t.groups = groups
	t.NeedsPanels = text.ColourNeedsUI
	t.Remarks = append(t.Remarks, said...)
}

func coloursSaid(groups diagram.Groups) text.Text {
	var patterns []text.Text
	for _, pattern := range groups {
		patterns = append(patterns, text.Key(pattern))
	}
	return text.ColourOn.With(text.List(patterns...))
}
