package repl

import (
	"slices"
	"strings"

	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/teach/diagram/sorting"
	"keyfall/internal/teach/diagram/trafficchart"
	"keyfall/internal/text"
)

// A demo is lines to play on an empty keyspace.
type demo struct {
	name  string
	seed  uint64 // its own, since the captions say what the random draws bring
	panel string
	parts []demoPart
}

// A demoPart is what one Enter plays.
type demoPart struct {
	heading, caption text.Text
	lines            []string
}

// firstMinute is what :demo plays when it is given no name.
var firstMinute = []string{"expiry", "eviction", "sort"}

// demos are named in the syntax of :demo too, for hints and completion.
var demos = []demo{
	{"expiry", 1, expiry.Tab, []demoPart{
		{text.DemoLazyHeading, text.DemoLazy, []string{
			"DEBUG SET-ACTIVE-EXPIRE 0",
			":repeat 60 SET code:{i} x EX {5..60}",
			":skip 20s",
			"GET code:20",
		}},
		{text.DemoCycleHeading, text.DemoCycle, []string{
			"DEBUG SET-ACTIVE-EXPIRE 1",
			":tick",
		}},
	}},
	{"eviction", 6, eviction.Tab, []demoPart{
		{text.DemoEvictionHeading, text.DemoEviction, []string{
			"CONFIG SET maxmemory 2kb maxmemory-policy allkeys-lru",
			":repeat 43 every 3s SET page:{i} x",
			"SET page:44 x",
		}},
	}},
	{"sort", 1, sorting.Tab, []demoPart{
		{text.DemoSortHeading, text.DemoSort, []string{
			"RPUSH list b c e d a",
			"MSET s:a 3 s:b 5 s:c -2",
			"SORT list BY s:*",
		}},
	}},
	{"avalanche", 1, trafficchart.Tab, []demoPart{
		{text.DemoAvalancheHeading, text.DemoAvalanche, []string{
			":traffic start --workload uniform --keys 5000 --rate 2000 --ttl 60s --db-limit 400 --preload",
			":skip 90s",
		}},
		{text.DemoJitterHeading, text.DemoJitter, []string{
			":traffic set --jitter 60s --preload",
			":skip 90s",
		}},
	}},
}

// findDemos takes the arguments of :demo.
func findDemos(names []string) (found []demo, ok bool) {
	if len(names) == 0 {
		names = firstMinute
	}
	for _, name := range names {
		at := slices.IndexFunc(demos, func(d demo) bool { return strings.EqualFold(d.name, name) })
		if at < 0 {
			return nil, false
		}
		found = append(found, demos[at])
	}
	return found, true
}
