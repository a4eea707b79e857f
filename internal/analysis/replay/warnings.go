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
	Policy     string
	Losses     Losses
	KeptAtRisk bool
}

// Warnings name the policies that evict keys which must be kept. If the user has marked none, they name those
// that evict keys with no TTL, since a hit ratio does not show that a job queue is gone.
func Warnings(policies []PolicyLosses, keep snapshot.Patterns) (warnings []text.Text) {
	warning := text.LosesNoTTL
	counted := func(l Loss) int { return l.NoTTL }
	if keep != nil {
		warning = text.LosesKept
		counted = func(l Loss) int { return l.Kept }
	}
	var losing, lucky []text.Text
	lost := map[string]int{}
	for _, p := range policies {
		loses := false
		for g, loss := range p.Losses {
			if counted(loss) > 0 {
				lost[g.Pattern] = max(lost[g.Pattern], counted(loss))
				loses = true
			}
		}
		if loses {
			losing = append(losing, text.Plain(p.Policy))
		} else if p.KeptAtRisk {
			lucky = append(lucky, text.Plain(p.Policy))
		}
	}
	if losing != nil {
		warnings = append(warnings, warning.With(text.List(losing...), text.N(len(losing)), listOf(lost)))
	}
	if lucky != nil {
		warnings = append(warnings, text.KeptByChance.With(text.List(lucky...)))
	}
	return warnings
}

// listOf names the groups with the most keys lost first.
func listOf(lost map[string]int) text.Text {
	const mostNamed = 8
	patterns := slices.SortedFunc(maps.Keys(lost), func(a, b string) int { return cmp.Or(lost[b]-lost[a], cmp.Compare(a, b)) })
	return text.AllKeys(patterns[:min(len(patterns), mostNamed)], len(patterns))
}
