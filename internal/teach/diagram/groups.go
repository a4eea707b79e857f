package diagram

import (
	"keyfall/internal/redis/glob"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// MaxGroups is how many colours there are for groups.
const MaxGroups = int(styled.Group4-styled.Group1) + 1

// Groups are the patterns of :colour. The keys that fit a pattern have a colour of their own.
type Groups []string

// Tint is the colour of a key's group, or the usual colour if the key is in no group. Of two
// patterns that fit, the longer says more.
func (groups Groups) Tint(key string, usual styled.Role) styled.Role {
	longest := -1
	for i, pattern := range groups {
		if len(pattern) > longest && glob.Match(pattern, key) {
			usual = styled.Group1 + styled.Role(i)
			longest = len(pattern)
		}
	}
	return usual
}

// Legend names the colours in one row. It cuts the longest patterns until all are in sight.
func (groups Groups) Legend(width int) styled.Line {
	for each := width; ; each-- {
		var entries []styled.Line
		for i, pattern := range chart.Names(groups, each) {
			entries = append(entries, styled.Of(styled.Group1+styled.Role(i), "█ "+pattern))
		}
		if legend := styled.Join(Gap, entries...); legend.Width() <= width || each <= 1 {
			return legend
		}
	}
}
