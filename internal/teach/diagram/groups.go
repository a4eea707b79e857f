package diagram

import (
	"keyfall/internal/redis/glob"
	"keyfall/internal/text"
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

// Legend names the colours.
func (groups Groups) Legend(lang text.Lang) (legend styled.Line) {
	for i, pattern := range groups {
		legend = legend.Add(styled.Group1+styled.Role(i), "█ "+text.Key(pattern).In(lang)+"  ")
	}
	return legend
}
