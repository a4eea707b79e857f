package jsonout

import (
	"keyfall/engine"
	"keyfall/internal/teach/explain"
)

// jsonGroup is the keys that fit the pattern of a :why.
type jsonGroup struct {
	Keys      int                  `json:"keys"`
	Bytes     int64                `json:"bytes"`
	DataBytes int64                `json:"data_bytes"`
	NoTTL     int                  `json:"no_ttl"`
	Dead      int                  `json:"dead"`
	TTL       *jsonRange           `json:"ttl_ms"`
	Gone      map[engine.Cause]int `json:"gone"`
	Forgotten bool                 `json:"forgotten"`
	Example   *jsonBytes           `json:"example"`
}

type jsonRange struct {
	Min int64 `json:"min"`
	Max int64 `json:"max"`
}

func groupOf(g *explain.Group) *jsonGroup {
	out := &jsonGroup{
		Keys:      g.Stored(),
		Bytes:     g.Bytes(),
		DataBytes: g.DataBytes,
		NoTTL:     g.NoTTL.Keys,
		Dead:      g.Dead.Keys,
		Gone:      map[engine.Cause]int{},
		Forgotten: g.Forgotten,
	}
	if g.Timed.Keys > 0 {
		out.TTL = &jsonRange{Min: g.ShortestTTL, Max: g.LongestTTL}
	}
	for _, ending := range g.Gone {
		out.Gone[ending.Cause] = ending.Keys
	}
	if key, ok := g.Example(); ok {
		out.Example = new(jsonBytes(key))
	}
	return out
}
