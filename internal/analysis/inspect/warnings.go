package inspect

import (
	"slices"
	"strings"

	"keyfall/internal/analysis/findings"
	"keyfall/internal/teach/versions"
)

// mostNamed is how many groups each sort of warning names.
const mostNamed = 3

// facts are what the findings and the warnings of a survey rest on.
func (r *Report) facts() *findings.Dump {
	const leastKeys = 20
	d := &findings.Dump{Keys: r.Keys, Dead: r.Dead, Bytes: r.Bytes, Used: r.used}
	if r.header != nil {
		name, version, _ := strings.Cut(r.header.Server, " ")
		d.Server, _ = versions.Parse(version, name == "Valkey")
	}
	if r.options.limits != nil {
		d.Limit = slices.Max(r.options.limits)
	}
	for _, g := range r.Groups {
		group := findings.Group{Pattern: string(g.Pattern), Keys: g.Keys, NoTTL: g.NoTTL, Bytes: g.Bytes, Stray: g.tally().Stray}
		switch {
		case g.Keys < leastKeys:
		case g.NoTTL >= g.Keys*9/10 && g.Bytes >= r.Bytes/10 && !r.isSteady(g) && !r.turnsOver(g) && len(d.Leaks) < mostNamed:
			d.Leaks = append(d.Leaks, group)
		case g.NoTTL > 0 && g.NoTTL <= g.Keys/5 && len(d.Strays) < mostNamed:
			d.Strays = append(d.Strays, group)
		}
	}
	if r.masses != nil {
		m := r.masses[0]
		d.Mass = &findings.Mass{Keys: m.keys, From: m.from, Length: m.length, Pattern: m.pattern}
	}
	if len(r.Biggest) > 0 {
		d.Biggest = findings.Key{Name: string(r.Biggest[0].Key), Type: r.Biggest[0].Type, Bytes: r.Biggest[0].Bytes}
	}
	return d
}

// turnsOver says that a log shows a group's keys to go as fast as they come, as those of a queue do.
func (r *Report) turnsOver(g *Group) bool {
	if r.sample != ofLog {
		return false
	}
	t := r.outlooks()[0].trendOf(g)
	return t.NewKeysPerHour > 0 && t.BytesPerHour <= 0
}
