package inspect

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// drawGrowth lists the groups that grew most between two dumps, and then those that shrank.
func (p *page) drawGrowth() {
	const bar = 12
	if len(p.Groups) == 0 || p.Groups[0].Change == nil {
		return
	}
	size := func(g *Group) int64 { return max(g.grownBytes(), -g.grownBytes()) }
	all := slices.SortedStableFunc(slices.Values(p.Groups), func(a, b *Group) int { return cmp.Compare(size(b), size(a)) })
	most := size(all[0])
	groups := slices.Clone(all[:min(len(all), p.top())])
	slices.SortStableFunc(groups, func(a, b *Group) int { return cmp.Compare(b.grownBytes(), a.grownBytes()) })
	p.Section()
	p.Say(styled.Strong, text.GrowthTitle.With(text.Span(p.between)))
	rows := p.table(nil, groups, p.Width-bar,
		columnOf(text.ReplayGrowth, groups, func(g *Group) styled.Line { return p.figure(signed(g.grownBytes())) }),
		columnOf(text.InspectKeys, groups, func(g *Group) styled.Line { return p.change(text.N(g.Earlier.Keys), text.N(g.Later.Keys)) }),
		columnOf(text.InspectNoTTL, groups, func(g *Group) styled.Line { return p.figure(percent(g.Later.NoTTL, g.Later.Keys)) }),
	)
	p.Row(rows[0])
	for i, g := range groups {
		mark := styled.Span{Text: "░", Role: styled.Good}
		if g.leaks {
			mark = styled.Span{Text: "█", Role: styled.Warn}
		}
		p.Row(rows[1+i], styled.Of(mark.Role, "  "+strings.Repeat(mark.Text, cells(max(g.grownBytes(), 0), most, bar-2))))
	}
	p.sayMore(len(all) - len(groups))
	p.sayWhichLeak(all)
}

func (p *page) sayWhichLeak(groups []*Group) {
	var growing, steady []string
	for _, g := range groups {
		if g.leaks {
			growing = append(growing, string(g.Pattern))
		} else if p.isSteady(g) && 2*g.Later.NoTTL > g.Later.Keys && g.Bytes >= p.Bytes/100 {
			steady = append(steady, string(g.Pattern))
		}
	}
	if growing != nil {
		p.Warn(text.GrowthLeaks.With(text.Keys(growing, len(growing))))
	}
	if steady != nil {
		p.Say(styled.Normal, text.GrowthSteady.With(text.Keys(steady, len(steady))))
	}
}
