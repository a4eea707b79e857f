package help

import (
	"maps"
	"slices"
	"strings"
)

const (
	maxOfferedPatterns = 8
	surveyedNames      = 2000 // Of more keys, a fair sample shows what groups there are.
)

// patterns offers a pattern such as user:* for each of the largest groups of keys with a prefix. A
// group ends at the first colon from the prefix's last byte on, and has at least two keys.
func (k Keyspace) patterns(prefix string) []string {
	names, _ := k.starting(prefix, false)
	for _, key := range k.Engine.Survey(k.DB, surveyedNames) {
		names = append(names, key.Name)
	}
	slices.Sort(names)
	keys := map[string]int{}
	from := max(len(prefix)-1, 0)
	for _, name := range startingWith(slices.Compact(names), prefix) {
		colon := strings.IndexByte(name[from:min(len(name), maxFollowedBytes)], ':')
		if colon < 0 {
			continue
		}
		if start := name[:from+colon+1]; !strings.ContainsAny(start, `*?[\`) {
			keys[start+"*"]++
		}
	}
	maps.DeleteFunc(keys, func(_ string, n int) bool { return n < 2 })
	patterns := slices.Sorted(maps.Keys(keys))
	slices.SortStableFunc(patterns, func(a, b string) int { return keys[b] - keys[a] })
	return patterns[:min(len(patterns), maxOfferedPatterns)]
}
