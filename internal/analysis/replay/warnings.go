package replay

import (
	"cmp"
	"maps"
	"slices"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/text"
)

// Losses has the Loss of each group.
type Losses map[*groups.Group]Loss

// Losses is empty unless the traffic is sorted into groups.
func (o Outcome) Losses() Losses {
	losses := Losses{}
	for g, counts := range o.Groups {
		losses[g] = counts.Loss
	}
	return losses
}

// PolicyLosses is what one policy has lost.
type PolicyLosses struct {
	Policy string
	Losses Losses
}

// Warnings name the policies that evict keys which must be kept. If the user has marked none, they name those
// that evict keys with no TTL, since a hit ratio does not show that a job queue is gone.
func Warnings(policies []PolicyLosses, keep snapshot.Patterns) []text.Text {
	warning := text.LosesNoTTL
	counted := func(l Loss) int { return l.NoTTL }
	if keep != nil {
		warning = text.LosesKept
		counted = func(l Loss) int { return l.Kept }
	}
	var names []text.Text
	lost := map[string]int{}
	for _, p := range policies {
		for g, loss := range p.Losses {
			if counted(loss) == 0 {
				continue
			}
			lost[g.Pattern] = max(lost[g.Pattern], counted(loss))
			if !slices.Contains(names, text.Text(text.Plain(p.Policy))) {
				names = append(names, text.Plain(p.Policy))
			}
		}
	}
	if names == nil {
		return nil
	}
	return []text.Text{warning.With(text.List(names...), text.N(len(names)), listOf(lost))}
}

// listOf names the groups with the most keys lost first.
func listOf(lost map[string]int) text.Text {
	const mostNamed = 8
	patterns := slices.SortedFunc(maps.Keys(lost), func(a, b string) int { return cmp.Or(lost[b]-lost[a], cmp.Compare(a, b)) })
	return text.AllKeys(patterns[:min(len(patterns), mostNamed)], len(patterns))
}
