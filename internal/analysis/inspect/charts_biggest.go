package inspect

import (
	"slices"
	"strings"

	"keyfall/internal/sim/thread"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

const shownBiggest = 5

func (p *page) drawBiggest() {
	const bytes = 10
	biggest := p.Biggest[:min(len(p.Biggest), shownBiggest)]
	var whole []string
	var kinds []styled.Line
	for _, k := range biggest {
		whole = append(whole, string(k.Key))
		where := k.Type
		if k.DB != 0 {
			where += ", db " + digits(k.DB)
		}
		kinds = append(kinds, styled.Of(styled.Dim, where))
	}
	kind := 16
	if styled.IsNarrow(p.Width) { // Bars of a few cells would make the keys look alike.
		kind = widest(kinds)
	}
	costs := p.deleteCosts(biggest)
	figures := bytes + widest(costs)
	cut := chart.Names(whole, max(p.Width-kind-figures-leastBar, p.Width/3))
	names := 0
	for _, name := range cut {
		names = max(names, styled.Width(name)+2)
	}
	p.Row()
	p.Say(styled.Strong, text.InspectBiggest)
	for i, k := range biggest {
		p.Row(styled.Of(styled.Normal, cut[i]).Fit(names),
			kinds[i].Fit(kind),
			p.right(styled.Normal, text.Bytes(k.Bytes), bytes),
			costs[i].AlignRight(figures-bytes),
			styled.Of(styled.Faint, "  "+strings.Repeat("█", cells(k.Bytes, biggest[0].Bytes, p.Width-names-kind-figures-2))))
	}
	p.Say(styled.Dim, text.InspectBiggestMean.With(percent(biggest[0].Bytes, p.Bytes)))
	if widest(costs) > 0 {
		p.Say(styled.Dim, aboutDeleting(biggest))
	}
}

// deleteCosts has a cell for each key, which is empty if the key's type has no price.
func (p *page) deleteCosts(keys []BigKey) []styled.Line {
	cells := make([]styled.Line, len(keys))
	for i, k := range keys {
		role := styled.Dim
		if k.isSlowToDelete() {
			role = styled.Warn
		}
		if k.freeing.Known {
			cells[i] = styled.Of(role, "  "+text.Cost(k.freeing.Cost).In(p.Lang))
		}
	}
	return cells
}

func (k BigKey) isSlowToDelete() bool { return k.freeing.Cost >= thread.Slow }

// aboutDeleting says what the times are. It advises UNLINK only where that would help.
func aboutDeleting(keys []BigKey) text.Text {
	if slices.ContainsFunc(keys, func(k BigKey) bool { return k.isSlowToDelete() && k.freeing.Lazily }) {
		return text.Sentences(text.InspectDeleteCost, text.InspectUnlink)
	}
	return text.InspectDeleteCost
}
